import type { Submission } from '@chalkpost/api-client';

/**
 * What a review with nothing in it would do. It takes the marks that are saved and mails them, so a button must say
 * so. It is not offered for a worksheet that is partly marked, which would go back without a score.
 */
export function reviewEffect(submission: Submission): 'returns' | 'closes' | undefined {
  const { status, score, maxScore, holdMarks, answeredCount } = submission;
  if (status !== 'submitted') return undefined;
  if (score !== null) return holdMarks ? 'closes' : 'returns';
  return answeredCount !== null && maxScore !== null ? undefined : 'closes';
}
