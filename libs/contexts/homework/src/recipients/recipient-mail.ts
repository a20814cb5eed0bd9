import { didNotArrive, type Delivery } from '@chalkpost/contract';
import type { Fault, Transport } from '@chalkpost/mail';
import { toIso } from '@chalkpost/rules';
import { sql } from 'kysely';
import type { InstanceEvent } from '../instances/instance-events.rules';
import { isReminder } from '../mail/mail.rules';
import { isStudentsFeedback, type SharedFields } from './recipient-change.rules';

/** The columns of a recipient that say what became of their mail. */
export interface MailColumns {
  delivery: Delivery;
  deliveryDetail: string | null;
  deliveryFault: Fault | null;
  transport: Transport | null;
  queuedAt: string;
  sentAt: string | null;
  /** The due time that came before their homework could be mailed. */
  heldFor: string | null;
  /** The last message other than the homework itself. Reminders count from it. */
  toldAt: string | null;
  remindedAt: string | null;
  /** The last `delivery` that was not `queued`, and the last `sentAt`. */
  formerDelivery: Delivery | null;
  formerlySentAt: string | null;
  /** The work is closed, and the teacher has asked for its link to be sent again. */
  wantsLink: boolean;
  /** Of the student's mail with their current feedback. */
  feedbackSequence: number | null;
  feedbackFault: Fault | null;
  feedbackDetail: string | null;
}

type Columns = Partial<MailColumns>;

export const mailColumns = `former_delivery text, formerly_sent_at timestamptz, wants_link boolean,
  feedback_sequence integer, feedback_fault text, feedback_detail text`;

const noFault = { deliveryDetail: null, deliveryFault: null };
const unsent = { transport: null, sentAt: null };
const noFeedbackMail = { feedbackSequence: null, feedbackFault: null, feedbackDetail: null };

export const nothingMailed: Omit<MailColumns, 'queuedAt'> = {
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
};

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
    case 'MailNeverLeft': {
      const deliveryDetail = 'It only reached the local mailbox, before a mail server was set up';
      return { ...unsent, deliveryFault: 'server', deliveryDetail };
    }
  }
}

/** The rule `settledDelivery`, for a row of the recipients. */
export const settledDeliveryIn = `case
  when delivery = 'queued' and progress <> 'open' and not (wants_link and progress <> 'canceled')
  then coalesce(former_delivery, 'withdrawn') else delivery end`;

export const feedbackFailed = sql`(feedback_fault is not null and progress <> 'canceled')`;
