import { didNotArrive, type Delivery } from '@chalkpost/contract';
import { toIso } from '@chalkpost/rules';
import type { InstanceEvent } from '../instances/instance-events.rules';
import { isReminder } from '../mail/mail.rules';
import { isStudentsFeedback, type SharedFields } from './recipient-change.rules';
import type { RecipientRow } from './recipient-columns';

type Columns = Partial<RecipientRow>;

const noFault = { deliveryDetail: null, deliveryFault: null };
const unsent = { transport: null, sentAt: null };
const noFeedbackMail = { feedbackSequence: null, feedbackFault: null, feedbackDetail: null };

export const nothingMailed = {
  delivery: 'queued',
  ...noFault,
  ...unsent,
  heldFor: null,
  toldAt: null,
  remindedAt: null,
  formerDelivery: null,
  formerlySentAt: null,
  wantsLink: false,
  ...noFeedbackMail,
} satisfies Columns;

/** How the fields about mail that `recipientChangeOf` can set are stored. */
export const mailColumnsOf = {
  delivery: (delivery: Delivery): Columns =>
    didNotArrive(delivery) ? { delivery } : { delivery, ...noFault },
  formerDelivery: (delivery?: Delivery): Columns => ({ formerDelivery: delivery ?? null }),
  mailed: (mailed: SharedFields['mailed']): Columns => {
    if (!mailed?.transport) return {};
    const sentAt = toIso(mailed.at);
    return { transport: mailed.transport, sentAt, formerlySentAt: sentAt };
  },
  resentAt: (at?: number): Columns =>
    at === undefined ? {} : { queuedAt: toIso(at), ...unsent, wantsLink: false },
  heldFor: (dueAt?: number): Columns => ({ heldFor: dueAt === undefined ? null : toIso(dueAt) }),
  lastMessageAt: (at?: number): Columns => ({ toldAt: at === undefined ? null : toIso(at) }),
  feedbackFailed: (failed?: boolean): Columns => (failed ? {} : noFeedbackMail),
};

/** What screens show of a message beyond its outcome, such as the mail server's reply. No rule needs it. */
export function mailDetailsSetBy(
  event: InstanceEvent & { occurredAt: string },
  set: Partial<SharedFields> = {},
): Columns | undefined {
  switch (event.type) {
    case 'EmailSent': {
      const { reader, kind, sequence, reached } = event.data;
      if (isStudentsFeedback(event.data)) return { feedbackSequence: sequence };
      return reader === 'student' && isReminder(kind) && !reached
        ? { remindedAt: event.occurredAt }
        : undefined;
    }
    case 'EmailDelayed':
      return { deliveryFault: event.data.fault, deliveryDetail: event.personal?.reply ?? null };
    case 'EmailFailed': {
      const { reader, fault, sequence } = event.data;
      if (reader !== 'student') return undefined;
      const detail = event.personal?.reply ?? null;
      return {
        ...(set.delivery && { deliveryFault: fault, deliveryDetail: detail }),
        ...(isStudentsFeedback(event.data) && { feedbackSequence: sequence }),
        ...(set.feedbackFailed && { feedbackFault: fault, feedbackDetail: detail }),
      };
    }
    case 'EmailBounced':
      return (
        set.delivery && {
          deliveryFault: event.data.fault ?? 'recipient',
          deliveryDetail: event.personal?.reply ?? null,
        }
      );
    case 'MailWithdrawn':
      return { wantsLink: false };
    case 'MailNeverLeft': {
      const deliveryDetail = 'It only reached the local mailbox, before a mail server was set up';
      return { ...unsent, deliveryFault: 'server', deliveryDetail };
    }
  }
}
