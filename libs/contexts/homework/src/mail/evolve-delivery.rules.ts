import type { Recorded } from '@chalkpost/rules';
import type { InstanceEvent, MailKind, MailName } from '../instances/instance-events.rules';
import type { LastMail, Recipient } from '../recipients/recipient.rules';

/** A reminder is stale by the time that an address is put right, and the homework mail says all else. */
const worthSendingAgain: MailKind[] = ['homework', 'feedback', 'canceled'];

/** What an event changes about the mail that may have to go to one recipient again. */
export function deliveryChangedFor(
  recipient: Recipient,
  event: Recorded<InstanceEvent>,
): Partial<Recipient> | undefined {
  const { lastMails = [], delivery } = recipient;
  const but = (name: Pick<MailName, 'reader' | 'kind'>): LastMail[] =>
    lastMails.filter(({ reader, kind }) => reader !== name.reader || kind !== name.kind);

  switch (event.type) {
    case 'ResendRequested':
      return delivery === 'queued' ? undefined : { formerDelivery: delivery };
    case 'EmailSent':
    case 'EmailFailed': {
      const { reader, kind, sequence, linkGeneration } = event.data;
      const reached =
        event.type === 'EmailSent' && event.data.reached ? { delivery: 'sent' as const } : undefined;
      if (reader === 'student' && kind === 'homework') {
        const hasFeedback = event.type === 'EmailSent' && recipient.lastMails;
        return hasFeedback ? remember(but({ reader, kind: 'feedback' })) : undefined;
      }
      if (!worthSendingAgain.includes(kind)) return reached;
      const fault = event.type === 'EmailFailed' ? event.data.fault : undefined;
      return {
        ...reached,
        ...remember([...but(event.data), { reader, kind, sequence, linkGeneration, fault }]),
      };
    }
    case 'EmailBounced': {
      const { reader, sequence } = event.data;
      const bounced = lastMails.find((mail) => mail.reader === reader && mail.sequence === sequence);
      return bounced && remember([...but(bounced), { ...bounced, fault: 'recipient' }]);
    }
    case 'RedeliveryRequested': {
      const { reader, kind } = event.data;
      const owed = reader === 'student' ? 'news' : 'copiesOwed';
      const again = { kind, revision: event.revision, at: Date.parse(event.occurredAt), again: true };
      return {
        ...remember(but(event.data)),
        [owed]: [...recipient[owed].filter((item) => item.kind !== kind), again],
      };
    }
    case 'WorkSubmitted':
    case 'WorkReviewed':
    case 'WorkReopened':
      return recipient.lastMails && remember(lastMails.filter(({ kind }) => kind !== 'feedback'));
  }
}

function remember(lastMails: LastMail[]): Partial<Recipient> {
  const feedbackFailed = lastMails.some(
    ({ reader, kind, fault }) =>
      reader === 'student' && kind === 'feedback' && fault && fault !== 'unsubscribed',
  );
  return { lastMails, feedbackFailed };
}
