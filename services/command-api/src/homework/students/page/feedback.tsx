import { formatScore } from '@chalkpost/contract';
import type { FullReview } from '@chalkpost/homework';
import { renderFeedback } from '@chalkpost/mail';
import type { ReactNode } from 'react';
import { RubricItems } from './rubric-items';

export function Feedback({ review, maxScore }: { review?: FullReview; maxScore: number | null }): ReactNode {
  return (
    <>
      {review?.feedback && (
        <blockquote
          className="written"
          dir="auto"
          dangerouslySetInnerHTML={{ __html: renderFeedback(review.feedback) }}
        />
      )}
      {typeof review?.score === 'number' && (
        <p>
          Score <strong className="score">{formatScore(review.score, maxScore)}</strong>
        </p>
      )}
      <RubricItems items={review?.breakdown?.rubric} />
    </>
  );
}
