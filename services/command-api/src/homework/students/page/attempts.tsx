import { describeTime } from '@chalkpost/contract';
import { cameLate, type Attempt, type DatedReview, type StudentHomework } from '@chalkpost/homework';
import type { ReactNode } from 'react';
import { Feedback } from './feedback';
import { WorkShown } from './handed-in';
import { AnswersChanged, AnswersShown } from './worksheet/answers-shown';

interface Props {
  homework: StudentHomework;
  /** Without it, files are named and not linked. */
  path?: string;
}

/** So many of the newest attempts repeat the questions' prompts, which may be long. */
const ATTEMPTS_WITH_PROMPTS = 3;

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
    <section className="card" id={attempt.work?.answers && 'marks'}>
      <h2>{attempt.number > 1 ? `${title}: attempt ${attempt.number}` : title}</h2>
      <Content {...{ homework, path, attempt, reviews }} />
    </section>
  );
}

/** Newest first. What the student changed before anyone reviewed it is folded away. */
export function EarlierAttempts({ homework, path }: Props): ReactNode {
  const newestFirst = homework.recipient.attempts.toReversed();
  return newestFirst.slice(1).map((attempt, index) => {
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
          {attempt.work && (
            <AnswersChanged
              homework={homework}
              work={attempt.work}
              next={newestFirst[index]?.work}
              path={path}
            />
          )}
          {attempt.work && <WorkShown homework={homework} work={attempt.work} path={path} brief />}
        </div>
      </details>
    );
  });
}

function Content({ homework, path, attempt, reviews }: AttemptProps & { reviews: DatedReview[] }): ReactNode {
  const { timeZone, recipient } = homework;
  const newest = recipient.attempts.at(-1) ?? attempt;
  const isNewest = attempt === newest;
  // By the note at the top of the page.
  const isDated = recipient.progress === 'submitted' && isNewest;
  const answers = {
    homework,
    path,
    work: attempt.work,
    breakdown: attempt.review?.breakdown,
    keys: isNewest ? homework.keys : undefined,
    brief: newest.number - attempt.number >= ATTEMPTS_WITH_PROMPTS,
  };
  return (
    <>
      {!isDated && <p className="soft">{describeReceipt(attempt, timeZone)}</p>}
      {attempt.work?.answers && <AnswersShown {...answers} />}
      {attempt.work && <WorkShown homework={homework} work={attempt.work} path={path} />}
      {/* The newest work that came as a whole has its marks in a section of their own. */}
      {!attempt.work?.answers && !isNewest && answers.breakdown && <AnswersShown {...answers} />}
      {reviews.map((review, index) => (
        <div key={index} className="note plain">
          <p className="soft">
            {review.redo ? 'Sent back to redo' : 'Reviewed'} on{' '}
            {describeTime(Date.parse(review.reviewedAt), timeZone)}
            {attempt.reopened && review === attempt.review && ', and reopened since'}
          </p>
          <Feedback review={review} maxScore={homework.maxScore} />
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
