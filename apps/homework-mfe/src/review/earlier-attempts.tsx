import type { Attempt } from '@chalkpost/api-client';
import { formatScore } from '@chalkpost/contract';
import { Alert, Badge, Button, Muted, Row, useTimes } from '@chalkpost/ui';
import { useState, type ReactNode } from 'react';
import type { WorkName } from '../actions/work';
import { FeedbackText } from '../markdown/feedback-text';
import { WorkShown } from './hand-in';
import styles from './review.module.css';
import { useAttempts } from './use-attempts';

type ScoredWork = WorkName & { maxScore: number | null };

interface EarlierAttemptsProps {
  work: ScoredWork;
  /** When the hand-in shown above these attempts was made, or null for work on paper. */
  submittedAt: string | null;
}

/** All that came before the hand-in and the review in view, newest first. */
export function EarlierAttempts({ work, submittedAt }: EarlierAttemptsProps): ReactNode {
  const { data: attempts, isError, refetch } = useAttempts(work);
  if (isError && !attempts) {
    const retry = (
      <Button size="small" onClick={() => void refetch()}>
        Try Again
      </Button>
    );
    return (
      <Alert tone="warning" action={retry}>
        Earlier attempts could not be loaded.
      </Alert>
    );
  }
  const place = attempts?.findLastIndex((attempt) => attempt.submittedAt === submittedAt) ?? -1;
  if (!attempts?.[place]) return null;
  return (
    <>
      <Reviews maxScore={work.maxScore} reviews={attempts[place].earlierReviews} />
      {attempts
        .slice(0, place)
        .map((attempt, key) =>
          attempt.reviewedAt ? (
            <Reviewed key={key} work={work} attempt={attempt} />
          ) : (
            <Version key={key} work={work} attempt={attempt} />
          ),
        )
        .reverse()}
    </>
  );
}

interface AttemptProps {
  work: ScoredWork;
  attempt: Attempt;
}

function Reviewed({ work, attempt }: AttemptProps) {
  const { number, submittedAt, late, reviewedAt, earlierReviews } = attempt;
  const times = useTimes();
  return (
    <section className={styles.handIn} aria-label={`Attempt ${number}`}>
      <Row>
        <h3 className={styles.attempt}>Attempt {number}</h3>
        <Muted>{submittedAt ? `Handed in ${times.dateTime(submittedAt)}` : 'Not handed in here'}</Muted>
        {late && <Badge tone="warning">After the due time</Badge>}
      </Row>
      <WorkShown of={work} work={attempt} />
      <Reviews
        maxScore={work.maxScore}
        reviews={reviewedAt ? [...earlierReviews, { ...attempt, reviewedAt }] : earlierReviews}
      />
    </section>
  );
}

/** The student changed it before it was reviewed. Its pictures are fetched only once it is unfolded. */
function Version({ work, attempt }: AttemptProps) {
  const [unfolded, setUnfolded] = useState(false);
  const times = useTimes();
  return (
    <details className={styles.version} onToggle={({ currentTarget }) => setUnfolded(currentTarget.open)}>
      <summary>
        Earlier version, {attempt.submittedAt && times.dateTime(attempt.submittedAt)},{' '}
        {attempt.late ? 'after the due time' : 'on time'}
      </summary>
      {unfolded && (
        <div className={styles.handIn}>
          <WorkShown of={work} work={attempt} />
        </div>
      )}
    </details>
  );
}

function Reviews({ reviews, maxScore }: { reviews: Attempt['earlierReviews']; maxScore: number | null }) {
  const times = useTimes();
  return reviews.map(({ feedback, feedbackHtml, score, redo, reviewedAt }, place) => (
    <div key={place} className={styles.review}>
      <Row>
        <Muted>
          {redo ? 'Sent back to redo' : 'Reviewed'} {times.dateTime(reviewedAt)}
        </Muted>
        {score !== null && <Badge>Score {formatScore(score, maxScore)}</Badge>}
      </Row>
      <FeedbackText feedback={feedback} feedbackHtml={feedbackHtml} />
    </div>
  ));
}
