import { cameLate, type Attempt, type DatedReview, type StudentHomework } from '@chalkpost/homework';
import { describeTime } from '@chalkpost/rules';
import type { ReactNode } from 'react';
import { Feedback } from './feedback';
import { WorkShown } from './handed-in';

interface Props {
  homework: StudentHomework;
  /** Without it, files are named and not linked. */
  path?: string;
}

type AttemptProps = Props & { attempt: Attempt };

export function NewestAttempt({ homework, path }: Props): ReactNode {
  const { attempts, review: currentReview } = homework.recipient;
  const attempt = attempts.at(-1);
  if (!attempt) return null;
  // The review that stands is at the top of the page.
  const reviews =
    currentReview && homework.status !== 'canceled' ? attempt.earlierReviews : reviewsOf(attempt);
  if (!attempt.work && reviews.length === 0) return null;
  const title = !attempt.work ? 'Earlier feedback' : path ? 'What you handed in' : 'What was handed in';
  return (
    <section className="card">
      <h2>{attempt.number > 1 ? `${title}: attempt ${attempt.number}` : title}</h2>
      <Content {...{ homework, path, attempt, reviews }} />
    </section>
  );
}

/** Newest first. What the student changed before anyone reviewed it is folded away. */
export function EarlierAttempts({ homework, path }: Props): ReactNode {
  const earlier = homework.recipient.attempts.slice(0, -1).reverse();
  return earlier.map((attempt, index) => {
    const content = <Content {...{ homework, path, attempt }} reviews={reviewsOf(attempt)} />;
    return attempt.review ? (
      <section key={index} className="card">
        <h2>Attempt {attempt.number}</h2>
        {content}
      </section>
    ) : (
      <details key={index} className="card">
        <summary>Earlier version, {describeReceipt(attempt, homework.timeZone)}</summary>
        <div className="field">
          {attempt.work && <WorkShown homework={homework} work={attempt.work} path={path} brief />}
        </div>
      </details>
    );
  });
}

function Content({ homework, path, attempt, reviews }: AttemptProps & { reviews: DatedReview[] }): ReactNode {
  const { timeZone, recipient } = homework;
  // By the note at the top of the page.
  const isDated = recipient.progress === 'submitted' && attempt === recipient.attempts.at(-1);
  return (
    <>
      {!isDated && <p className="soft">{describeReceipt(attempt, timeZone)}</p>}
      {attempt.work && <WorkShown homework={homework} work={attempt.work} path={path} />}
      {reviews.map((review, index) => (
        <div key={index} className="note plain">
          <p className="soft">
            {review.redo ? 'Sent back to redo' : 'Reviewed'} on{' '}
            {describeTime(Date.parse(review.reviewedAt), timeZone)}
            {attempt.reopened && review === attempt.review && ', and reopened since'}
          </p>
          <Feedback review={review} />
        </div>
      ))}
    </>
  );
}

function reviewsOf({ earlierReviews, review }: Attempt): DatedReview[] {
  return review ? [...earlierReviews, review] : earlierReviews;
}

function describeReceipt({ metadata }: Attempt, timeZone: string): string {
  if (!metadata) return 'Not handed in here';
  const timing = metadata.late ? 'late' : cameLate(metadata) ? 'changed after the due time' : 'on time';
  return `${describeTime(Date.parse(metadata.submittedAt), timeZone)}, ${timing}`;
}
