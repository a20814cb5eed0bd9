import type { MarkedQuestion } from '@chalkpost/api-client';
import { formatScore } from '@chalkpost/contract';
import { Badge } from '@chalkpost/ui';
import { useLayoutEffect, useRef, type ReactNode } from 'react';
import desk from '../desk.module.css';
import { halfOf, MarkTools, type Markable } from './mark-tools';
import styles from './marks.module.css';

interface MarkRowProps extends Markable {
  label: string;
  current: boolean;
  /** The cursor has been moved here, so the row takes the focus and scrolls into view. */
  follows: boolean;
  /** Stands before the mark. */
  head: ReactNode;
  children?: ReactNode;
  onSelect: () => void;
}

/** An answer with its mark. The row under the cursor unfolds its tools, and takes the keys. */
export function MarkRow({
  label,
  current,
  follows,
  head,
  children,
  onSelect,
  ...markable
}: MarkRowProps): ReactNode {
  const { question, mark, onMark, onDone } = markable;
  const row = useRef<HTMLLIElement>(null);
  useLayoutEffect(() => {
    if (!current || !follows) return;
    if (!row.current?.contains(document.activeElement)) row.current?.focus({ preventScroll: true });
    row.current?.scrollIntoView({ block: 'nearest' });
  }, [current, follows]);

  return (
    <li
      ref={row}
      className={desk.row}
      tabIndex={-1}
      aria-label={label}
      aria-current={current}
      onClick={current ? undefined : onSelect}
    >
      <div className={desk.rowHead}>
        {head}
        <div className={desk.rowEnd}>
          <MarkBadge {...markable} />
          <div className={styles.points} role="group" aria-label="Give points">
            {stepsOf(question).map((points) => (
              <button
                key={points}
                type="button"
                tabIndex={current ? 0 : -1}
                aria-pressed={mark.points === points}
                onClick={(event) => {
                  event.stopPropagation();
                  // By the second click of a double click, another row may have moved into this place.
                  if (event.detail > 1) return;
                  onMark({ points });
                  onDone();
                }}
              >
                {points}
              </button>
            ))}
          </div>
        </div>
      </div>
      {children}
      {current ? (
        <MarkTools {...markable} />
      ) : (
        mark.comment && <p className={styles.comment}>{mark.comment}</p>
      )}
    </li>
  );
}

function MarkBadge({ question, mark: { points, by } }: Markable) {
  if (points === null) return <Badge tone="info">To mark</Badge>;
  if (question.points === 0) return null;
  const tone = points >= question.points ? 'success' : points > 0 ? 'warning' : 'danger';
  // A blank answer gets 0 by itself, also where there is no key.
  const source = by === 'key' && question.accepted?.length ? ' by the key' : '';
  return <Badge tone={tone}>{`${formatScore(points, question.points)}${source}`}</Badge>;
}

function stepsOf({ points }: MarkedQuestion): number[] {
  if (points === 0) return [];
  if (points < 2 || points > 5 || !Number.isInteger(points)) return [0, halfOf(points), points];
  return Array.from({ length: points + 1 }, (_, step) => step);
}
