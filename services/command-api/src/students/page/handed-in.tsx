import { checklistOf, describeTime, type AssignmentContent, type Work } from '@chalkpost/domain';
import type { ReactNode } from 'react';
import type { StudentHomework } from '../student-homework';
import { FileList } from './file-list';

interface Props {
  homework: StudentHomework;
  work: Work;
  /** Without it, files are named and not linked. */
  path?: string;
}

export function HandedIn({
  homework: { content, recipient, timeZone, removedFiles },
  work,
  path,
}: Props): ReactNode {
  const { progress, handIn } = recipient;
  return (
    <section className="card">
      <h2>{path ? 'What you handed in' : 'What was handed in'}</h2>
      {progress !== 'submitted' && handIn && (
        <p className="soft">
          {describeTime(Date.parse(handIn.submittedAt), timeZone)}, {handIn.late ? 'late' : 'on time'}
        </p>
      )}
      <Ticks content={content} ticked={work.ticked} />
      {work.answer.trim() !== '' && (
        <p className="written" dir="auto">
          {work.answer}
        </p>
      )}
      <FileList files={work.files} removed={removedFiles} path={path} />
    </section>
  );
}

export function Ticks({ content, ticked }: { content: AssignmentContent; ticked: number[] }): ReactNode {
  const items = checklistOf(content);
  if (items.length === 0) return null;
  return (
    <ul className="ticks">
      {items.map((item, place) => (
        <li key={place}>
          <span role="img" aria-label={ticked.includes(place) ? 'Ticked' : 'Not ticked'}>
            {ticked.includes(place) ? '✓' : '○'}
          </span>
          <bdi>{item}</bdi>
        </li>
      ))}
    </ul>
  );
}
