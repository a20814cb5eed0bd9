import {
  allOwnFiles,
  showTicks,
  type SentContent,
  type StudentHomework,
  type Work,
} from '@chalkpost/homework';
import type { ReactNode } from 'react';
import { FileList } from './file-list';

interface Props {
  homework: StudentHomework;
  work: Work;
  /** Without it, files are named and not linked. */
  path?: string;
  /** It names the items that were done, in place of the whole checklist. */
  brief?: boolean;
}

export function WorkShown({
  homework: { content, recipient, removedFiles },
  work,
  path,
  brief,
}: Props): ReactNode {
  const done = itemsOf(content, work.ticked).flatMap(({ text, ticked }) => (ticked ? [`✓ ${text}`] : []));
  const placed = Object.values(work.answers ?? {}).flat();
  const files = work.files.filter(({ id }) => !placed.includes(id));
  return (
    <>
      {!brief && <Ticks content={content} ticked={work.ticked} />}
      {brief && done.length > 0 && <p className="written">{done.join('\n')}</p>}
      {work.answer.trim() !== '' && (
        <p className="written" dir="auto">
          {work.answer}
        </p>
      )}
      <FileList files={files} among={allOwnFiles(recipient)} removed={removedFiles} path={path} />
    </>
  );
}

export function Ticks({ content, ticked }: { content: SentContent; ticked: number[] }): ReactNode {
  const items = itemsOf(content, ticked);
  if (items.length === 0) return null;
  return (
    <ul className="ticks">
      {items.map((item, index) => (
        <li key={index}>
          <span role="img" aria-label={item.ticked ? 'Ticked' : 'Not ticked'}>
            {item.ticked ? '✓' : '○'}
          </span>
          <bdi>{item.text}</bdi>
        </li>
      ))}
    </ul>
  );
}

function itemsOf(content: SentContent, ticked: number[]): { text: string; ticked: boolean }[] {
  const { checklist, formerTicks } = showTicks(content, ticked);
  return [
    ...checklist,
    ...formerTicks.map((text) => ({ text: `${text} (no longer on the list)`, ticked: true })),
  ];
}
