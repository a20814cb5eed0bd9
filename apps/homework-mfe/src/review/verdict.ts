import type { Reviewing } from '@chalkpost/api-client';

/** A review as its form holds it. */
export interface Verdict {
  feedback: string;
  score: string;
  redo: boolean;
  /** Empty until the teacher chooses another than the usual one. */
  dueDate: string;
}

const highestScore = 1000;

export function checkScore(score: string): true | string {
  const fits = /^\d+([.,]\d+)?$/.test(score.trim()) && toNumber(score) <= highestScore;
  return score.trim() === '' || fits || `Enter a number from 0 to ${highestScore.toLocaleString('en')}`;
}

export function reviewRequest({ feedback, score, redo, dueDate }: Verdict): Reviewing {
  return {
    feedback: feedback.trim() || null,
    score: score.trim() === '' ? null : toNumber(score),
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
function toNumber(score: string) {
  return Number(score.replace(',', '.'));
}
