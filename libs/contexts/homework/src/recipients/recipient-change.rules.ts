import type { Delivery } from '@chalkpost/contract';
import type { Recorded } from '@chalkpost/rules';
import type { InstanceEvent, MailName } from '../instances/instance-events.rules';
import type { Recipient } from './recipient.rules';

/** The fields of a recipient that the read table keeps too. */
export type SharedFields = Pick<
  Recipient,
  | 'progress'
  | 'dueAt'
  | 'handIn'
  | 'review'
  | 'delivery'
  | 'formerDelivery'
  | 'mailed'
  | 'resentAt'
  | 'heldFor'
  | 'lastMessageAt'
  | 'feedbackFailed'
>;

export interface RecipientChange {
  /** A field that is present and undefined is cleared. */
  set: Partial<SharedFields>;
}

type Event<Type = InstanceEvent['type']> = Recorded<Extract<InstanceEvent, { type: Type }>>;

const unreviewed = { review: undefined, feedbackFailed: false };

/**
 * What an event sets on each recipient that it applies to. The stream's fold and the projection both apply this. It
 * takes no earlier state, because a projection reads nothing but its event. An event that sets `dueAt` may also
 * belong in `clearsLateness`.
 */
export function recipientChangeOf(event: Event): RecipientChange | undefined {
  switch (event.type) {
    case 'InstanceCanceled':
    case 'RecipientsCanceled':
      return { set: { progress: 'canceled' } };
    case 'RecipientsRestored':
      return { set: { progress: 'open' } };
    case 'RecipientsExtended':
    case 'DueDateCorrected':
      return { set: { dueAt: Date.parse(event.data.dueDate) } };
    case 'RecipientsTickedOff':
      return { set: { progress: 'done' } };
    case 'WorkSubmitted': {
      const { submittedAt, late, replyId, onTimeAt } = event.data;
      const handIn = { submittedAt, late, replyId, onTimeAt, work: event.personal };
      return { set: { progress: 'submitted', handIn, ...unreviewed } };
    }
    case 'HandInDismissed': {
      const { restored } = event.data;
      return restored
        ? { set: { progress: 'submitted', handIn: { ...restored, work: event.personal ?? null } } }
        : { set: { progress: 'open', handIn: undefined } };
    }
    case 'WorkReviewed':
      return { set: reviewed(event) };
    case 'WorkReopened':
      return { set: { progress: event.data.progress, ...unreviewed } };
    case 'HomeworkHeld':
      return { set: { heldFor: Date.parse(event.data.dueDate) } };
    case 'ResendRequested':
      return { set: { delivery: 'queued', resentAt: Date.parse(event.occurredAt) } };
    case 'RedeliveryRequested':
      return isStudentsFeedback(event.data) ? { set: { feedbackFailed: false } } : undefined;
    case 'EmailSent':
      return event.data.reader === 'student' ? { set: mailSent(event) } : undefined;
    case 'EmailFailed':
      return event.data.reader === 'student' ? { set: mailFailed(event) } : undefined;
    case 'EmailBounced':
      return event.data.undelivered ? { set: outcome('bounced') } : undefined;
    case 'MailWithdrawn':
      return event.data.hadArrived && { set: outcome('sent') };
    case 'MailNeverLeft':
      return { set: outcome('failed') };
  }
}

export function isStudentsFeedback({ reader, kind }: Pick<MailName, 'reader' | 'kind'>): boolean {
  return reader === 'student' && kind === 'feedback';
}

function reviewed({
  data: { redoBy, held, remarked },
  personal,
  occurredAt,
}: Event<'WorkReviewed'>): Partial<SharedFields> {
  const review = {
    feedback: null,
    score: null,
    ...personal,
    at: Date.parse(occurredAt),
    redo: redoBy !== null,
    ...(held ? { held } : remarked && { remarked }),
  };
  return redoBy
    ? { progress: 'open', review, feedbackFailed: false, dueAt: Date.parse(redoBy) }
    : { progress: 'done', review, feedbackFailed: false };
}

function mailSent({ data, occurredAt }: Event<'EmailSent'>): Partial<SharedFields> {
  const { kind, sequence, linkGeneration, transport, reached } = data;
  const at = Date.parse(occurredAt);
  if (kind !== 'homework')
    return {
      lastMessageAt: at,
      ...(reached && outcome('sent')),
      ...(kind === 'feedback' && { feedbackFailed: false }),
    };
  return {
    mailed: { at, sequence, linkGeneration, transport },
    // A message can be in flight at the moment that it is held.
    heldFor: undefined,
    // The homework mail includes the feedback.
    feedbackFailed: false,
    ...outcome('sent'),
  };
}

function mailFailed({ data, occurredAt }: Event<'EmailFailed'>): Partial<SharedFields> {
  const { kind, sequence, linkGeneration, fault, undelivered } = data;
  const at = Date.parse(occurredAt);
  const failed = outcome(fault === 'unsubscribed' ? fault : 'failed');
  if (kind === 'homework') return { mailed: { at, sequence, linkGeneration }, heldFor: undefined, ...failed };
  return {
    lastMessageAt: at,
    ...(undelivered && failed),
    ...(kind === 'feedback' && { feedbackFailed: fault !== 'unsubscribed' }),
  };
}

/** A resend cannot read the outcome that it replaces, so each outcome is also saved for that case. */
function outcome(delivery: Exclude<Delivery, 'queued'>): Partial<SharedFields> {
  return { delivery, formerDelivery: delivery };
}
