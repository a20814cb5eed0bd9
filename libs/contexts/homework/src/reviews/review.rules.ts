import { DAYS_TO_REDO } from '@chalkpost/contract';
import type { Roster } from '@chalkpost/roster/rules';
import { Invalid, inZone, isSame, Refusal, toIso } from '@chalkpost/rules';
import { isInAudienceOf } from '../assigning/audience.rules';
import { newDueTime, type Extension } from '../extensions/extend.rules';
import { contentOfReview, type DatedReview } from '../hand-ins/attempts.rules';
import type { FullReview, InstanceEvent, Review, ReviewFlags } from '../instances/instance-events.rules';
import { instanceAfter, recipientOf, termsOf, type Instance } from '../instances/instance.rules';
import { refuseAbove } from '../marking/hand-mark.rules';
import { schemeOf } from '../marking/mark-scheme.rules';
import { reviewOf, totalOf } from '../marking/mark-sheet.rules';
import { ownMarking, scaledScore } from '../marking/mark.rules';
import { withRemarking } from '../marking/remark.rules';
import type { Recipient } from '../recipients/recipient.rules';
import { saysSomething, waitsForRelease } from './held-marks.rules';
import { refuseUnseen, uncanceled, type Seen } from './review-guards.rules';

export interface ReviewInput extends Partial<Review>, Extension, Seen {
  redo?: boolean;
  outOf?: number | null;
  /** Mail the student even if there is no feedback or score. */
  notify?: boolean;
}

interface Context {
  zone: string;
  now: number;
  roster: Roster;
}

/** Work on paper can be reviewed too. Reviewing again, also after reopening, changes only what is given. */
export function review(
  instance: Instance,
  personId: string,
  input: ReviewInput,
  context: Context,
): InstanceEvent[] {
  const recipient = uncanceled(instance, personId);
  refuseUnseen(recipient, input);
  if (!input.redo && (input.dueDate ?? input.days)) throw new Invalid('A new due date needs redo');

  const { score, events: scaling } = scaledScore(instance, input.score, input.outOf);
  const scaled = instanceAfter(instance, scaling, context.now);
  const { personal, marking } = reviewContent(
    scaled,
    personId,
    { feedback: input.feedback, score },
    context.now,
  );
  const events = input.redo
    ? requestRedo(scaled, personId, personal, input, context)
    : [...marking, ...close(scaled, personId, personal, input)];
  return scaling.length > 0 ? withRemarking(instance, [...scaling, ...events], context.now) : events;
}

/** Where there is a mark sheet, the review goes by it, and what the review changes is entered there too. */
function reviewContent(
  instance: Instance,
  personId: string,
  given: Partial<Review>,
  now: number,
): { personal: FullReview; marking: InstanceEvent[] } {
  const recipient = recipientOf(instance, personId);
  const { maxScore, rubric } = schemeOf(instance);
  refuseAbove(maxScore, given.score);
  if (!recipient.sheet) {
    const earlier = contentOfReview(closingReviewOf(recipient));
    const { feedback = earlier.feedback, score = earlier.score } = given;
    // The maximum may have been lowered while the work was reopened.
    refuseAbove(maxScore, score);
    return { personal: { feedback, score }, marking: [] };
  }
  // A score that only repeats the sheet's goes on following the marks.
  const points =
    given.score === totalOf(recipient.sheet, instance.groupMarks).score ? undefined : given.score;
  const marking = ownMarking(instance, personId, { points, comment: given.feedback });
  const { sheet = recipient.sheet } = recipientOf(instanceAfter(instance, marking, now), personId);
  return { personal: reviewOf(sheet, instance.groupMarks, rubric), marking };
}

function close(
  instance: Instance,
  personId: string,
  personal: FullReview,
  input: ReviewInput,
): InstanceEvent[] {
  const recipient = recipientOf(instance, personId);
  const kept = closingReviewOf(recipient);
  const isChanged = !isSame(personal, contentOfReview(kept));
  const isClosed = recipient.progress === 'done' && (recipient.review !== undefined || !kept);
  if (isClosed && !isChanged && (kept || !input.notify)) return [];
  // Closing reopened work without new feedback keeps its feedback, which the student has had.
  const isNews = isChanged || kept?.held || input.feedback !== undefined || input.score !== undefined;
  const notify =
    input.notify === true || (Boolean(isNews) && saysSomething(personal, schemeOf(instance).maxScore));
  const isHeld = notify && waitsForRelease(schemeOf(instance), personal, kept);
  const data = isHeld ? ({ notify: false, held: true } as const) : { notify };
  return [{ type: 'WorkReviewed', data: { personId, redoBy: null, ...data }, personal }];
}

function requestRedo(
  instance: Instance,
  personId: string,
  personal: FullReview,
  input: ReviewInput,
  context: Context,
): InstanceEvent[] {
  const recipient = recipientOf(instance, personId);
  const standing = recipient.progress === 'open' ? recipient.review : undefined;
  const repeated = standing?.redo && isSame(contentOfReview(standing), personal);
  if (repeated && !(input.dueDate ?? input.days)) return [];
  if (!isInAudienceOf(instance, context.roster)(personId))
    throw new Refusal(
      'nothing-owed',
      'They are no longer among those who get this homework, so they cannot redo it',
    );
  const redoBy = toIso(redoTime(instance, recipient, input, context));
  const isHeld =
    schemeOf(instance).holdMarks && (personal.score !== null || personal.breakdown !== undefined);
  // The score and feedback of this attempt must not pass for those of the next.
  const cleared = recipient.sheet
    ? ownMarking(instance, personId, { points: null, rubricItemIds: [], comment: null })
    : [];
  return [
    ...cleared,
    {
      type: 'WorkReviewed',
      data: { personId, redoBy, notify: true, ...(isHeld && { held: true }) },
      personal,
    },
  ];
}

/** The review that closed the newest attempt, even if that has been reopened. */
function closingReviewOf({ attempts }: Recipient): DatedReview | undefined {
  const last = attempts.at(-1)?.review;
  return last?.redo ? undefined : last;
}

/** Puts back a request to redo the work, which the student has had. */
export function redoRestored(
  instance: Instance,
  personId: string,
  request: FullReview & ReviewFlags,
): InstanceEvent {
  const data = { personId, redoBy: toIso(recipientOf(instance, personId).dueAt), notify: false };
  return {
    type: 'WorkReviewed',
    data: request.held ? { ...data, held: true } : data,
    personal: contentOfReview(request),
  };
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
