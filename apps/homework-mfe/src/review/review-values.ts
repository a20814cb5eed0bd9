import type { Reviewing } from '@chalkpost/api-client';
import { readScore } from '@chalkpost/contract';

/** A review as its form holds it. */
export interface ReviewValues {
  feedback: string;
  score: string;
  redo: boolean;
  /** Empty until the teacher chooses another than the usual one. */
  dueDate: string;
}

/** An empty field clears only what the teacher has seen in it. */
export function reviewRequest(
  { feedback, score, redo, dueDate }: ReviewValues,
  saved: ReviewValues,
): Reviewing {
  return {
    feedback: feedback.trim() || (saved.feedback ? null : undefined),
    ...(readScore(score) ?? { score: saved.score ? null : undefined }),
    ...(redo && { redo, dueDate }),
  };
}

export function describeReview({ feedback, score, redo }: Reviewing, name: string, held: boolean): string {
  if (redo) return `Returned to ${name} to redo`;
  if ((feedback ?? score ?? null) === null) return `Marked as reviewed for ${name}`;
  return `Feedback saved for ${name}${held ? '. It is held until you return the marks' : ''}`;
}
