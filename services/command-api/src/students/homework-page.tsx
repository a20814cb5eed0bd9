import { describeTime, formatCount, limits } from '@chalkpost/domain';
import type { ReactNode } from 'react';
import type { StudentHomework } from './student-homework';

interface Props {
  homework: StudentHomework;
  /** An answer that was not taken, shown again so that nothing typed is lost. */
  refused?: { answer: string; reason: string };
}

export function HomeworkPage({ homework, refused }: Props): ReactNode {
  const {
    title,
    instructions,
    studentName,
    teacherName,
    dueAt,
    timeZone,
    overdue,
    submittedAt,
    takesHandIn,
  } = homework;
  const answer = refused?.answer ?? homework.answer;
  return (
    <>
      <p className="soft">
        Homework for <bdi>{studentName}</bdi>, from <bdi>{teacherName}</bdi>
      </p>
      {refused && (
        <p className="note bad" role="alert">
          {refused.reason}
        </p>
      )}
      {!refused && submittedAt !== undefined && (
        <p className="note" role="status">
          <strong>Handed in</strong> on {describeTime(submittedAt, timeZone)}. Your teacher has your answer.
        </p>
      )}
      {!refused && !takesHandIn && submittedAt === undefined && (
        <p className="note" role="status">
          This homework was canceled, so there is nothing to hand in.
        </p>
      )}
      <article className="card">
        <h1 dir="auto">{title}</h1>
        <p className={overdue ? 'due late' : 'due'}>
          {overdue ? 'Overdue. It was due' : 'Due'} {describeTime(dueAt, timeZone)}
        </p>
        <p className="written" dir="auto">
          {instructions}
        </p>
      </article>
      {(takesHandIn || answer !== '') && (
        <form className="card" method="post">
          <label htmlFor="answer">Your answer</label>
          <textarea
            id="answer"
            name="answer"
            rows={10}
            dir="auto"
            required
            readOnly={!takesHandIn}
            defaultValue={answer}
          />
          {takesHandIn && <button>{submittedAt === undefined ? 'Hand in' : 'Hand in again'}</button>}
          {takesHandIn && (
            <p className="soft">
              You can come back and change it. An answer can have up to {formatCount(limits.text)} characters.
            </p>
          )}
        </form>
      )}
    </>
  );
}
