import type { Submission } from '@chalkpost/api-client';

/** A review takes the score that is saved, and mails it. So a button that says only "Mark Reviewed" would mislead. */
export function reviewReturnsMarks({ score, holdMarks }: Submission): boolean {
  return score !== null && !holdMarks;
}
