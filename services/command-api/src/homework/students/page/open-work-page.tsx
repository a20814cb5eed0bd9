import { describeTime } from '@chalkpost/contract';
import type { OpenWork, StudentHomework } from '@chalkpost/homework';
import type { ReactNode } from 'react';

type Linked = OpenWork & { path: string };

interface Props {
  homework: StudentHomework;
  /** What is due first comes first. */
  work: Linked[];
}

/** What is long overdue goes last, so that it does not bury this week's work. */
export function OpenWorkPage({ homework: { studentName, teacherName }, work }: Props): ReactNode {
  const those = (...statuses: Linked['status'][]): Linked[] =>
    work.filter(({ status }) => statuses.includes(status));
  return (
    <>
      <p className="soft">
        Homework for <bdi>{studentName}</bdi>, from <bdi>{teacherName}</bdi>
      </p>
      <h1>Your open homework</h1>
      {work.length === 0 && (
        <div className="note" role="status">
          <strong>Nothing to do</strong>
          <p>You have no open homework just now.</p>
        </div>
      )}
      <Part title="Overdue" late work={those('overdue')} />
      <Part title="To do" work={those('pending', 'sent', 'due')} />
      <Part title="Older, and can still be handed in" late work={those('missed').reverse()} />
      <p className="soft">This page is yours alone. Please do not share it.</p>
    </>
  );
}

function Part({ title, late, work }: { title: string; late?: boolean; work: Linked[] }): ReactNode {
  if (work.length === 0) return null;
  return (
    <>
      <h2>{title}</h2>
      <ul className="card messages" aria-label={title}>
        {work.map(({ instanceId, path, title, dueAt, timeZone, redo, expectsWork }) => (
          <li key={instanceId}>
            <a href={path}>
              <strong dir="auto">{title}</strong>
              <span className={late ? 'due late' : 'due'}>
                {late ? 'Was due' : 'Due'} {describeTime(dueAt, timeZone)}
              </span>
              {redo && <span className="soft">Please redo</span>}
              {!expectsWork && <span className="soft">Nothing to hand in</span>}
            </a>
          </li>
        ))}
      </ul>
    </>
  );
}
