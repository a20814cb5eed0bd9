import type { Attempt } from '../hand-ins/attempts.rules';
import type { FullReview, ReviewFlags } from '../instances/instance-events.rules';
import type { Instance } from '../instances/instance.rules';
import { schemeOf, type MarkScheme } from '../marking/mark-scheme.rules';
import type { Recipient } from '../recipients/recipient.rules';

type Held = FullReview & ReviewFlags & { redo: boolean };

/** Whether a review is to be held. One that corrects what the student has had from the `earlier` one is not. */
export function waitsForRelease(
  { holdMarks, maxScore }: MarkScheme,
  review: FullReview,
  earlier?: FullReview & ReviewFlags,
): boolean {
  if (!holdMarks) return false;
  if (!earlier || earlier.held) return true;
  if (hasMarks(review, maxScore)) return !hasMarks(earlier, maxScore);
  return review.feedback !== null && !saysSomething(earlier, maxScore);
}

export function saysSomething(review: FullReview, maxScore: number | null): boolean {
  return review.feedback !== null || hasMarks(review, maxScore);
}

/** A worksheet without points gives each answer 0, which tells the student nothing. */
function hasMarks({ score, breakdown }: FullReview, maxScore: number | null): boolean {
  if (score !== null) return true;
  if (!breakdown) return false;
  if (maxScore !== null || breakdown.rubric.length > 0) return true;
  return Object.values(breakdown.marks).some(({ comment, rubric }) => comment !== null || rubric.length > 0);
}

/** All that a student's page, mail or export says of their marks must come from here. */
export function shownToStudent(recipient: Recipient): Recipient {
  const { review, handIn, progress, attempts } = recipient;
  const shown = review && shownReview(review);
  return {
    ...recipient,
    sheet: undefined,
    review: shown,
    progress: review && !shown && handIn && progress === 'done' ? 'submitted' : progress,
    attempts: withoutHeld(attempts),
  };
}

export function withoutHeld(attempts: Attempt[]): Attempt[] {
  return attempts.flatMap((attempt) => {
    const review = attempt.review && shownReview(attempt.review);
    const earlierReviews = attempt.earlierReviews.flatMap((earlier) => shownReview(earlier) ?? []);
    // Work on paper has nothing to show but its reviews.
    if (!attempt.metadata && !review && earlierReviews.length === 0) return [];
    return { ...attempt, review, reopened: review && attempt.reopened, earlierReviews };
  });
}

/** A request to redo the work must reach the student, so only its marks wait. */
function shownReview<Given extends Held>(review: Given): Given | undefined {
  if (!review.held) return review;
  return review.redo ? { ...review, score: null, breakdown: undefined } : undefined;
}

/** The right answers, once the teacher has released them and this student can no longer use them. */
export function keysShownTo(instance: Instance, { progress, review }: Recipient): MarkScheme['keys'] {
  const { showsKey, keys } = schemeOf(instance);
  return showsKey && progress === 'done' && review && !review.held ? keys : {};
}
