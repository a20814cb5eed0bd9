import type { Attempt } from '@chalkpost/api-client';
import { formatScore } from '@chalkpost/contract';
import { Muted, Stack, useTimes } from '@chalkpost/ui';
import { useState, type ReactNode } from 'react';
import { FeedbackText } from '../../markdown/feedback-text';
import { useDesk } from '../desk-context';
import styles from '../desk.module.css';
import { GivenAnswer, hasAnswers, WholeWork } from './whole-work';

interface EarlierWorkProps {
  personId: string;
  /** Oldest first. They are shown newest first. */
  attempts: Attempt[];
  /** The earlier reviews of the hand-in that is on screen. */
  reviews?: Attempt['earlierReviews'];
}

export function EarlierWork({ personId, attempts, reviews = [] }: EarlierWorkProps): ReactNode {
  if (attempts.length === 0 && reviews.length === 0) return null;
  return (
    <Stack gap={2}>
      <h3>Earlier</h3>
      <Reviews reviews={reviews} />
      {attempts.map((attempt, at) => <Earlier key={at} personId={personId} attempt={attempt} />).reverse()}
    </Stack>
  );
}

/** What the teacher asked for. It stands beside the new attempt, since the earlier ones may be far below. */
export function RedoRequest({ attempts }: { attempts: Attempt[] }): ReactNode {
  const last = attempts.findLast(({ reviewedAt }) => reviewedAt);
  if (!last?.redo || !last.feedback) return null;
  return (
    <div>
      <Muted>You sent attempt {last.number} back with:</Muted>
      <FeedbackText feedback={last.feedback} feedbackHtml={last.feedbackHtml} />
    </div>
  );
}

/** Its pictures are fetched only once it is unfolded. What the teacher said of it shows at once. */
function Earlier({ personId, attempt }: { personId: string; attempt: Attempt }) {
  const { questions } = useDesk();
  const times = useTimes();
  const [unfolded, setUnfolded] = useState(false);
  const { number, submittedAt, reviewedAt, earlierReviews } = attempt;
  const shown = { personId, attempt, editable: false };
  return (
    <div>
      <details className={styles.folded} onToggle={({ currentTarget }) => setUnfolded(currentTarget.open)}>
        <summary>
          {reviewedAt ? `Attempt ${number}` : 'Earlier version'},{' '}
          {submittedAt ? times.dateTime(submittedAt) : 'not handed in here'}
        </summary>
        {unfolded && (
          <Stack gap={2}>
            <WholeWork {...shown} />
            {hasAnswers(attempt) &&
              questions.map((question, at) => {
                const { points = null, comment } = attempt.breakdown?.marks[question.id] ?? {};
                return (
                  <div key={question.id}>
                    <Muted>
                      Question {at + 1}
                      {points !== null && question.points > 0 && ` · ${formatScore(points, question.points)}`}
                    </Muted>
                    <div>
                      <GivenAnswer {...shown} question={question} />
                    </div>
                    {comment && <Muted>You wrote: {comment}</Muted>}
                  </div>
                );
              })}
          </Stack>
        )}
      </details>
      <Reviews reviews={reviewedAt ? [...earlierReviews, { ...attempt, reviewedAt }] : earlierReviews} />
    </div>
  );
}

function Reviews({ reviews }: { reviews: Attempt['earlierReviews'] }) {
  const { maxScore } = useDesk().marking;
  const times = useTimes();
  return reviews.map(({ feedback, feedbackHtml, score, redo, reviewedAt }, at) => (
    <div key={at}>
      <Muted>
        {redo ? 'Sent back to redo' : 'Reviewed'} {times.dateTime(reviewedAt)}
        {score !== null && ` · ${formatScore(score, maxScore)}`}
      </Muted>
      <FeedbackText feedback={feedback} feedbackHtml={feedbackHtml} />
    </div>
  ));
}
