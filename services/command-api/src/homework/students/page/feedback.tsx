import type { Review } from '@chalkpost/homework';
import { renderFeedback } from '@chalkpost/mail';
import type { ReactNode } from 'react';

export function Feedback({ review }: { review?: Review }): ReactNode {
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
          Score <strong className="score">{review.score}</strong>
        </p>
      )}
    </>
  );
}
