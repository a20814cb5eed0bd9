import type { Gradebook, GradebookTotals } from '@chalkpost/api-client';
import { formatScore, personAddress } from '@chalkpost/contract';
import { Button, Muted } from '@chalkpost/ui';
import { Undo2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { ColumnDialogs } from './column-dialogs';
import { ColumnHeading } from './column-heading';
import styles from './grid.module.css';
import { MarkCell } from './mark-cell';
import type { ScoreEntry } from './use-score-entry';

interface GridProps {
  gradebook: Gradebook;
  scores: ScoreEntry;
  /** Another page of homework is on its way. */
  stale: boolean;
}

export function Grid({ gradebook, scores, stale }: GridProps): ReactNode {
  const { homework, items, groupName } = gradebook;
  return (
    <>
      <div className={styles.scroller} role="region" aria-label="Marks" aria-busy={stale} tabIndex={0}>
        <table className={styles.grid}>
          <thead>
            <tr>
              <th scope="col">Name</th>
              <th scope="col">Total</th>
              {homework.map((column) => (
                <ColumnHeading key={column.instanceId} column={column} addressed={groupName === null} />
              ))}
            </tr>
          </thead>
          <tbody>
            {items.map((person) => (
              <tr key={person.personId}>
                <th scope="row">
                  <Link to={personAddress(person.personId)} dir="auto">
                    {person.fullName}
                  </Link>
                  {person.hasLeft && (
                    <div>
                      <Muted>Has left</Muted>
                    </div>
                  )}
                </th>
                <TotalsCell totals={person.totals} />
                {homework.map((column) => (
                  <MarkCell key={column.instanceId} person={person} column={column} scores={scores} />
                ))}
              </tr>
            ))}
          </tbody>
          <tfoot>
            <tr>
              <th scope="row">{groupName === null ? 'Everyone' : 'Group'}</th>
              <td />
              {homework.map(({ instanceId, totals, maxScore }) => (
                <TotalsCell
                  key={instanceId}
                  totals={totals}
                  average={
                    totals.averageScore === null ? undefined : formatScore(totals.averageScore, maxScore)
                  }
                />
              ))}
            </tr>
          </tfoot>
        </table>
      </div>
      {scores.summary && (
        <div className={styles.lastChange}>
          <span role="status">{scores.summary}</span>
          <Button size="small" icon={Undo2} title="Ctrl+Z" disabled={!scores.canUndo} onClick={scores.undo}>
            Undo
          </Button>
        </div>
      )}
      <ColumnDialogs gradebook={gradebook} />
    </>
  );
}

/** Only a homework has an `average`. A person's scores can be out of different maxima, so their mean says nothing. */
function TotalsCell({ totals, average }: { totals: GradebookTotals; average?: string }): ReactNode {
  const { assigned, completed, late, missing, percent, points, maxPoints } = totals;
  const notes = [
    late > 0 && `${late} late`,
    missing > 0 && `${missing} missing`,
    average && `average ${average}`,
  ];
  return (
    <td className={styles.totals}>
      <div className={styles.figures}>
        <span>
          {completed} of {assigned}
        </span>
        {percent !== null && (
          <strong title={`${formatScore(points, maxPoints)} points`}> {Math.round(percent)}%</strong>
        )}
      </div>
      <Muted>{notes.flatMap((note) => (note ? note.replaceAll(' ', '\u00A0') : [])).join(', ')}</Muted>
    </td>
  );
}
