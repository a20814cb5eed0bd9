import type { GradebookColumn } from '@chalkpost/api-client';
import { instanceAddress } from '@chalkpost/contract';
import { useShell } from '@chalkpost/shell-contract';
import { Muted, useTimes } from '@chalkpost/ui';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { useColumnOverlay } from './column-dialogs';
import styles from './grid.module.css';

interface ColumnHeadingProps {
  column: GradebookColumn;
  /** Says whom the homework went to. */
  addressed: boolean;
}

export function ColumnHeading({ column, addressed }: ColumnHeadingProps): ReactNode {
  const { instanceId, assignmentId, title, type, to, dueDate, maxScore, toReturn } = column;
  const times = useTimes();
  const { openDialog } = useShell();
  const { open } = useColumnOverlay();
  const offer = (label: string, onClick: () => void) => (
    <button type="button" aria-label={`${label}: ${title}`} onClick={onClick}>
      {label}
    </button>
  );

  return (
    <th scope="col">
      <Link
        className={styles.title}
        to={instanceAddress({ id: instanceId, assignmentId })}
        title={title}
        dir="auto"
      >
        {title}
      </Link>
      {addressed && (
        <div className={styles.audience} title={to} dir="auto">
          {to}
        </div>
      )}
      <Muted>{times.dateTime(dueDate)}</Muted>
      <div className={styles.offers}>
        {type === 'worksheet'
          ? offer('By question', () => openDialog('homework/results', { instanceId }))
          : offer(maxScore ? `Out of ${maxScore}` : 'Set maximum', () =>
              open({ column: instanceId, action: 'maximum' }),
            )}
        {toReturn.length > 0 &&
          offer(`Return ${toReturn.length}`, () => open({ column: instanceId, action: 'return' }))}
      </div>
    </th>
  );
}
