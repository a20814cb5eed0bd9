import { isSame } from '@chalkpost/rules';
import {
  clearsLateness,
  type ClearingLateness,
  type FullReview,
  type HandInMetadata,
  type InstanceEvent,
  type ReviewFlags,
  type Work,
} from '../instances/instance-events.rules';

export interface DatedReview extends FullReview, Pick<ReviewFlags, 'held'> {
  reviewedAt: string;
  redo: boolean;
}

/** One hand-in, and what the teacher said to it. */
export interface Attempt {
  /** From 1. It rises with the first hand-in after a review, so changes made before one share a number. */
  number: number;
  /** Missing for work on paper. */
  metadata?: HandInMetadata;
  /** Null for work on paper, and once the person has been erased. */
  work: Work | null;
  review?: DatedReview;
  /** The teacher has taken the review back, so its score no longer counts. */
  reopened?: true;
  /** Requests to redo it that a later review of the same hand-in has followed, oldest first. */
  earlierReviews: DatedReview[];
}

export type AttemptEvent = (
  | Extract<
      InstanceEvent,
      { type: 'WorkSubmitted' | 'HandInDismissed' | 'WorkReviewed' | 'WorkReopened' | 'MarksReleased' }
    >
  | ClearingLateness
) & { occurredAt: string };

/** The student's page folds the stream with this, and the teacher's screens a read table, so the two agree. */
export function attemptsAfter(attempts: Attempt[], event: AttemptEvent): Attempt[] {
  if (clearsLateness(event)) return withoutLateness(attempts);
  const last = attempts.at(-1);
  const earlier = attempts.slice(0, -1);
  switch (event.type) {
    case 'WorkSubmitted': {
      const { submittedAt, late, replyId, onTimeAt } = event.data;
      const number = (last?.number ?? 1) + (last?.review ? 1 : 0);
      const metadata = { submittedAt, late, replyId, onTimeAt };
      return [...attempts, { number, metadata, work: event.personal, earlierReviews: [] }];
    }
    case 'HandInDismissed':
      return earlier;
    case 'WorkReviewed': {
      const { redoBy, held } = event.data;
      const review = {
        ...contentOfReview(event.personal),
        reviewedAt: event.occurredAt,
        redo: redoBy !== null,
        ...(held && { held }),
      };
      return [...earlier, reviewed(last ?? { number: 1, work: null, earlierReviews: [] }, review)];
    }
    case 'WorkReopened':
      return last?.review ? [...earlier, { ...last, reopened: true }] : attempts;
    case 'MarksReleased':
      return attempts.map(released);
  }
}

/** What the teacher said, without when and how. */
export function contentOfReview(review?: Partial<FullReview> | null): FullReview {
  const { feedback = null, score = null, breakdown } = review ?? {};
  return { feedback, score, ...(breakdown && { breakdown }) };
}

export function hasHeldMarks(attempt: Attempt): boolean {
  const { review, reopened, earlierReviews } = attempt;
  return (reopened ? earlierReviews : [...earlierReviews, review]).some((each) => each?.held);
}

/** A review that was taken back while it was held is never shown. */
function released(attempt: Attempt): Attempt {
  const { review, reopened, earlierReviews } = attempt;
  const shown = (held: DatedReview): DatedReview => ({ ...held, held: undefined });
  return {
    ...attempt,
    review: review && !reopened ? shown(review) : review,
    earlierReviews: earlierReviews.map(shown),
  };
}

function withoutLateness(attempts: Attempt[]): Attempt[] {
  // What came before a request to redo had a due time of its own, which has not moved.
  const settled = attempts.findLastIndex(
    (attempt) => attempt.review?.redo || attempt.earlierReviews.length > 0,
  );
  return attempts.map((attempt, place) =>
    place > settled && attempt.metadata ? { ...attempt, metadata: inTime(attempt.metadata) } : attempt,
  );
}

/** Those of two people who turned out to be one. The second list goes on where the first ends. */
export function joinedAttempts(earlier: Attempt[], later: Attempt[]): Attempt[] {
  const before = earlier.at(-1)?.number ?? 0;
  return [...earlier, ...later.map((attempt) => ({ ...attempt, number: attempt.number + before }))];
}

/** A review that closed the work is replaced by its correction. One that the student was to act on is kept. */
function reviewed(last: Attempt, review: DatedReview): Attempt {
  const attempt = { ...last, reopened: undefined };
  const { review: before, earlierReviews } = attempt;
  if (!before?.redo) return { ...attempt, review };
  if (isSame({ ...review, reviewedAt: before.reviewedAt }, before)) return attempt;
  return { ...attempt, review, earlierReviews: [...earlierReviews, before] };
}

/** Once the due time has moved past it. */
export function inTime<Given extends HandInMetadata>(metadata: Given): Given {
  return { ...metadata, late: false, onTimeAt: undefined };
}

/** Whether this very hand-in came after the due time, which a change to work that was on time may have. */
export function cameLate({ late, onTimeAt }: HandInMetadata): boolean {
  return late || onTimeAt !== undefined;
}
