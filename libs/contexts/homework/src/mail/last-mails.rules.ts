import type { Recorded } from '@chalkpost/rules';
import type { InstanceEvent, MailKind, MailName } from '../instances/instance-events.rules';
import { isStudentsFeedback } from '../recipients/recipient-change.rules';
import type { LastMail, Recipient } from '../recipients/recipient.rules';

/** A reminder is stale by the time that an address is fixed, and the homework mail says everything else. */
const worthSendingAgain: MailKind[] = ['homework', 'feedback', 'canceled'];

/** Folds the outcomes of the mail that may have to be sent to one recipient again. */
export function lastMailsChangedBy(
  recipient: Recipient,
  event: Recorded<InstanceEvent>,
): Partial<Recipient> | undefined {
  const { lastMails } = recipient;
  switch (event.type) {
    case 'EmailSent':
    case 'EmailFailed': {
      const { reader, kind, sequence, linkGeneration } = event.data;
      if (reader === 'student' && kind === 'homework') {
        const includedFeedback = event.type === 'EmailSent' && lastMails;
        return includedFeedback ? { lastMails: without({ reader, kind: 'feedback' }, lastMails) } : undefined;
      }
      if (!worthSendingAgain.includes(kind)) return undefined;
      const fault = event.type === 'EmailFailed' ? event.data.fault : undefined;
      return {
        lastMails: [...without(event.data, lastMails), { reader, kind, sequence, linkGeneration, fault }],
      };
    }
    case 'EmailBounced': {
      const { reader, sequence } = event.data;
      const bounced = lastMails?.find((mail) => mail.reader === reader && mail.sequence === sequence);
      if (!bounced) return undefined;
      return {
        lastMails: [...without(bounced, lastMails), { ...bounced, fault: 'recipient' }],
        ...(isStudentsFeedback(bounced) && { feedbackFailed: true }),
      };
    }
    case 'RedeliveryRequested': {
      const { reader, kind } = event.data;
      const pending = reader === 'student' ? 'pendingMail' : 'pendingCopies';
      const again = { kind, revision: event.revision, at: Date.parse(event.occurredAt), again: true };
      return {
        lastMails: without(event.data, lastMails),
        [pending]: [...recipient[pending].filter((item) => item.kind !== kind), again],
      };
    }
    case 'WorkSubmitted':
    case 'WorkReviewed':
    case 'WorkReopened':
      return lastMails && { lastMails: lastMails.filter(({ kind }) => kind !== 'feedback') };
  }
}

function without(name: Pick<MailName, 'reader' | 'kind'>, lastMails: LastMail[] = []): LastMail[] {
  return lastMails.filter(({ reader, kind }) => reader !== name.reader || kind !== name.kind);
}
