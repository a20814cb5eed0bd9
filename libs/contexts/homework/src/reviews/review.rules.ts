import { DAYS_TO_REDO } from '@chalkpost/contract';
import type { Roster } from '@chalkpost/roster/rules';
import { Invalid, inZone, isSame, Refusal, toIso } from '@chalkpost/rules';
import { isInAudienceOf } from '../assigning/audience.rules';
import { newDueTime, type Extension } from '../extensions/extend.rules';
import type { InstanceEvent, Review } from '../instances/instance-events.rules';
import { recipientOf, recipientsWho, termsOf, type Instance } from '../instances/instance.rules';
import type { Recipient } from '../recipients/recipient.rules';

export interface ReviewInput extends Partial<Review>, Extension {
  redo?: boolean;
  /** When the hand-in that the teacher has read was made. */
  submittedAt?: string;
  /** The teacher saw no hand-in. */
  onPaper?: boolean;
  /** When the review that the teacher has seen was made, or null if there was none. */
  reviewedAt?: string | null;
}

/** Work on paper can be reviewed too. Reviewing again, also after reopening, changes only what is given. */
export function review(
  instance: Instance,
  personId: string,
  input: ReviewInput,
  context: { zone: string; now: number; roster: Roster },
): InstanceEvent[] {
  const recipient = uncanceled(instance, personId);
  const { progress } = recipient;
  refuseUnseen(recipient, input);
  if (!input.redo && (input.dueDate ?? input.days)) throw new Invalid('A new due date needs redo');

  const last = recipient.attempts.at(-1)?.review;
  const kept = last?.redo ? undefined : last;
  const earlier: Review = { feedback: kept?.feedback ?? null, score: kept?.score ?? null };
  const { feedback = earlier.feedback, score = earlier.score } = input;
  const personal = { feedback, score };
  if (input.redo) {
    const standing = progress === 'open' ? recipient.review : undefined;
    const repeated = standing?.redo && standing.feedback === feedback && standing.score === score;
    if (repeated && !(input.dueDate ?? input.days)) return [];
    if (!isInAudienceOf(instance, context.roster)(personId))
      throw new Refusal(
        'nothing-owed',
        'They are no longer among those who get this homework, so they cannot redo it',
      );
    const redoBy = toIso(redoTime(instance, recipient, input, context));
    return [{ type: 'WorkReviewed', data: { personId, redoBy, notify: true }, personal }];
  }
  const isClosed = progress === 'done' && (recipient.review !== undefined || !kept);
  if (isClosed && isSame(personal, earlier)) return [];
  // Closing reopened work without new feedback keeps its feedback, which the student has had.
  const isGiven = input.feedback !== undefined || input.score !== undefined;
  const notify = isGiven && (feedback !== null || score !== null);
  return [{ type: 'WorkReviewed', data: { personId, redoBy: null, notify }, personal }];
}

function refuseUnseen(
  { handIn, review: standing }: Recipient,
  { submittedAt, onPaper, reviewedAt }: ReviewInput,
): void {
  const differs = (seen: string | null | undefined, time?: number): boolean =>
    seen !== undefined && (seen === null ? undefined : Date.parse(seen)) !== time;
  if (differs(onPaper ? null : submittedAt, handIn && Date.parse(handIn.submittedAt))) {
    const again = submittedAt ? ' again' : '';
    throw new Refusal(
      'handed-in-again',
      `They have handed in${again} since you opened this. Look at it first.`,
    );
  }
  if (differs(reviewedAt, standing?.at))
    throw new Refusal(
      'reviewed-meanwhile',
      'Its review has changed since you opened this. Look at it first.',
    );
}

/** Days count from today. With none given it is a week, or what was left if that is more. */
function redoTime(
  instance: Instance,
  { dueAt, expectsWork }: Recipient,
  { dueDate, days }: Extension,
  context: { zone: string; now: number },
): number {
  if (instance.canceled) throw new Refusal('homework-canceled', 'Canceled homework cannot be redone');
  if (!expectsWork) throw new Refusal('nothing-owed', 'There is nothing to hand in for this homework.');
  const tonight = inZone(context.now, termsOf(instance).timeZone).endOf('day').startOf('second').toMillis();
  if (dueDate ?? days) return newDueTime(instance, tonight, { dueDate, days }, context);
  return Math.max(dueAt, newDueTime(instance, tonight, { days: DAYS_TO_REDO }, context));
}

/** Ticks work off, and mails nobody. */
export function markDone(instance: Instance, personId: string): InstanceEvent[] {
  return tickedOff(uncanceled(instance, personId).progress === 'done' ? [] : [personId]);
}

/** For work collected on paper. What was handed in here still awaits its review. */
export function markAllDone(instance: Instance): InstanceEvent[] {
  return tickedOff(recipientsWho(instance, ({ progress }) => progress === 'open'));
}

function tickedOff(personIds: string[]): InstanceEvent[] {
  return personIds.length > 0 ? [{ type: 'RecipientsTickedOff', data: { personIds } }] : [];
}

/** Takes back a tick or a review. */
export function reopen(instance: Instance, personId: string): InstanceEvent[] {
  const { progress, handIn, review: last, dueAt } = uncanceled(instance, personId);
  if (progress !== 'done') return [];
  if (last?.redo && !instance.canceled) {
    const personal = { feedback: last.feedback, score: last.score };
    return [{ type: 'WorkReviewed', data: { personId, redoBy: toIso(dueAt), notify: false }, personal }];
  }
  if (!handIn && instance.canceled) throw new Refusal('homework-canceled', 'This homework was canceled');
  return [{ type: 'WorkReopened', data: { personId, progress: handIn ? 'submitted' : 'open' } }];
}

function uncanceled(instance: Instance, personId: string): Recipient {
  const recipient = recipientOf(instance, personId);
  if (recipient.progress === 'canceled') throw new Refusal('homework-canceled', 'This homework was canceled');
  return recipient;
}
