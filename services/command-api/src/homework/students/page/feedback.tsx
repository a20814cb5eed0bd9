import type { Review } from '@chalkpost/homework';
import type { ReactNode } from 'react';

export function Feedback({ review }: { review?: Review }): ReactNode {
  return (
    <>
      {review?.feedback && (
        <blockquote className="written" dir="auto">
          {review.feedback}
        </blockquote>
      )}
      {typeof review?.score === 'number' && (
        <p>
          Score <strong className="score">{review.score}</strong>
        </p>
      )}
    </>
  );
}
