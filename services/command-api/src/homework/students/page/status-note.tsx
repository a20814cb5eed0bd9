import { describeTime } from '@chalkpost/contract';
import type { StudentHomework } from '@chalkpost/homework';
import type { ReactNode } from 'react';
import { Feedback } from './feedback';
import { hasMarks } from './worksheet/questions-section';
import { Unanswered } from './worksheet/unanswered';

/** What has become of the homework, said first. */
export function StatusNote({ homework }: { homework: StudentHomework }): ReactNode {
  const { recipient, timeZone, link, bar, maxScore } = homework;
  const { progress, handIn, review, draft, dueAt, expectsWork } = recipient;
  const isStudent = link.purpose === 'hand-in';
  const at = (time: number): string => describeTime(time, timeZone);

  if (progress === 'canceled')
    return (
      <Note tone="plain" title="Canceled">
        <p>This homework was canceled, so there is nothing to hand in.</p>
      </Note>
    );
  if (progress === 'done')
    return (
      <Note title={review && !review.redo ? 'Reviewed' : 'Done'}>
        {!review?.feedback && !review?.breakdown && (
          <p>{isStudent ? 'Your' : 'The'} teacher has marked this as done.</p>
        )}
        <Feedback review={review} maxScore={maxScore} />
      </Note>
    );
  if (!expectsWork)
    return (
      <Note tone="plain" title="Nothing to hand in">
        <p>Just do what it says below.</p>
      </Note>
    );

  const unsent = !bar && draft && JSON.stringify(draft) !== JSON.stringify(handIn?.work);
  return (
    <>
      {unsent && (
        <Note tone="warn" title="Draft saved">
          <p>
            It is not handed in yet. <a href="#work">Continue</a>
          </p>
        </Note>
      )}
      {progress === 'submitted' && handIn && (
        <Note title={handIn.late ? 'Handed in late' : 'Handed in on time'}>
          <p>
            {handIn.onTimeAt && `${at(Date.parse(handIn.onTimeAt))}. `}
            {handIn.onTimeAt
              ? `Changed ${handIn.replyId ? 'by mail ' : ''}on `
              : handIn.replyId && 'By mail, on '}
            {at(Date.parse(handIn.submittedAt))}
            {handIn.onTimeAt && ', after the due time'}.
            {isStudent && !bar && ' You can change it until it is reviewed.'}
            {bar?.code === 'already-reviewed' && ` ${isStudent ? 'Your' : 'The'} teacher is marking it.`}
          </p>
          <Unanswered homework={homework} />
        </Note>
      )}
      {progress === 'open' && review?.redo && (
        <Note tone="warn" title="Please redo">
          <p>The new due time is {at(dueAt)}.</p>
          <Feedback review={review} maxScore={maxScore} />
          {hasMarks(review) && (
            <p>
              <a href="#marks">See the marks for each question</a>
            </p>
          )}
        </Note>
      )}
      {progress === 'open' && !review?.redo && !isStudent && <Note tone="plain" title="Not handed in yet" />}
    </>
  );
}

function Note({
  tone,
  title,
  children,
}: {
  tone?: 'plain' | 'warn';
  title: string;
  children?: ReactNode;
}): ReactNode {
  return (
    <div className={tone ? `note ${tone}` : 'note'} role="status">
      <strong>{title}</strong>
      {children}
    </div>
  );
}
