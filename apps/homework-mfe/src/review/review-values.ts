import type { Reviewing } from '@chalkpost/api-client';
import { limits } from '@chalkpost/contract';

/** A review as its form holds it. */
export interface ReviewValues {
  feedback: string;
  score: string;
  redo: boolean;
  /** Empty until the teacher chooses another than the usual one. */
  dueDate: string;
}

/** A comma or a point can be a thousands separator. Only 7.125 and its like pass, since nobody ends a fraction with a zero. */
const likeThousands = /^[1-9]\d{0,2}(,\d{3}|\.\d\d0)$/;

export function checkScore(score: string): true | string {
  const [typed, value] = [score.trim(), scoreIn(score)];
  if (value === null) return true;
  if (likeThousands.test(typed))
    return `“${typed}” could mean ${typed.replace(/[.,]/, '')} or ${value}. Write it as one of those.`;
  return (
    (/^\d+([.,]\d+)?$/.test(typed) && value <= limits.score) || `Enter a number from 0 to ${limits.score}`
  );
}

/** An empty field clears only what the teacher has seen in it. */
export function reviewRequest(
  { feedback, score, redo, dueDate }: ReviewValues,
  saved: ReviewValues,
): Reviewing {
  return {
    feedback: feedback.trim() || (saved.feedback ? null : undefined),
    score: scoreIn(score) ?? (saved.score ? null : undefined),
    ...(redo && { redo, dueDate }),
  };
}

export function describeReview({ feedback, score, redo }: Reviewing, name: string): string {
  if (redo) return `Returned to ${name} to redo`;
  return (feedback ?? score ?? null) === null
    ? `Marked as reviewed for ${name}`
    : `Feedback saved for ${name}`;
}

/** Much of the world writes 7,5. */
export function scoreIn(score: string): number | null {
  return score.trim() === '' ? null : Number(score.replace(',', '.'));
}
