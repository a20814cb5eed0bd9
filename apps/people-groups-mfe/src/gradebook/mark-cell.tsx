import type { GradebookColumn, GradebookMark, GradebookRow } from '@chalkpost/api-client';
import { deskAddress, formatScore, handInAddress, recipientLabels, returnLabels } from '@chalkpost/contract';
import { Badges, Muted, useTimes } from '@chalkpost/ui';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import styles from './grid.module.css';
import { ScoreField } from './score-field';
import type { ScoreEntry } from './use-score-entry';

interface MarkCellProps {
  person: GradebookRow;
  column: GradebookColumn;
  scores: ScoreEntry;
}

export function MarkCell({ person, column, scores }: MarkCellProps): ReactNode {
  const { personId, fullName } = person;
  const times = useTimes();
  const own = person.marks.find((one) => one.instanceId === column.instanceId);
  const mark: GradebookMark | undefined =
    own ?? person.marksElsewhere.find((one) => one.insteadOf === column.instanceId);
  if (!mark)
    return (
      <td>
        <Muted>Not assigned</Muted>
      </td>
    );

  const { instanceId, status, score, maxScore, submittedAt, onTimeAt, dueDate } = mark;
  const badges = <Badges labels={recipientLabels(mark)} />;
  const notes = [
    ...(status === 'canceled' ? [] : returnLabels(mark).map(({ word }) => word)),
    !own && 'Assigned separately',
    dueDate !== column.dueDate && `Due ${times.date(dueDate)}`,
  ].filter(Boolean);

  return (
    <td>
      <div className={styles.mark}>
        {submittedAt ? (
          <Link
            className={styles.standing}
            to={
              column.type === 'worksheet' && status !== 'canceled'
                ? deskAddress(instanceId, { personId })
                : handInAddress(instanceId, personId)
            }
            title={`Handed in ${times.dateTime(onTimeAt ?? submittedAt)}`}
          >
            {badges}
          </Link>
        ) : (
          <div className={styles.standing}>{badges}</div>
        )}
        {status === 'canceled' || mark.redo ? (
          score !== null && <strong title="Score">{formatScore(score, maxScore)}</strong>
        ) : (
          <ScoreField
            cell={{ instanceId, personId, name: `${fullName}, ${column.title}` }}
            mark={mark}
            scores={scores}
          />
        )}
      </div>
      {notes.length > 0 && <Muted>{notes.join(' · ')}</Muted>}
    </td>
  );
}
