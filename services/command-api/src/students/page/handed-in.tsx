import { checklistOf, type AssignmentContent, type Work } from '@chalkpost/domain';
import type { ReactNode } from 'react';
import { allOwnFiles } from '../form/saved-work';
import type { StudentHomework } from '../student-homework';
import { FileList } from './file-list';

interface Props {
  homework: StudentHomework;
  work: Work;
  /** Without it, files are named and not linked. */
  path?: string;
}

export function WorkShown({ homework: { content, recipient, removedFiles }, work, path }: Props): ReactNode {
  return (
    <>
      <Ticks content={content} ticked={work.ticked} />
      {work.answer.trim() !== '' && (
        <p className="written" dir="auto">
          {work.answer}
        </p>
      )}
      <FileList files={work.files} among={allOwnFiles(recipient)} removed={removedFiles} path={path} />
    </>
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
