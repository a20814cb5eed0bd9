import type { Gradebook, GradebookMark, GradebookRow, GradebookTotals } from '@chalkpost/api-client';
import { handInAddress, recipientLabels, instanceAddress } from '@chalkpost/contract';
import { Badges, Muted, useTimes } from '@chalkpost/ui';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import styles from './grid.module.css';

/** `stale` while another page of homework is on its way. */
export function Grid({
  gradebook: { homework, items, groupName },
  stale,
}: {
  gradebook: Gradebook;
  stale: boolean;
}): ReactNode {
  const times = useTimes();
  return (
    <div className={styles.scroller} role="region" aria-label="Marks" aria-busy={stale} tabIndex={0}>
      <table className={styles.grid}>
        <thead>
          <tr>
            <th scope="col">Name</th>
            <th scope="col">Total</th>
            {homework.map(({ instanceId, assignmentId, title, to, dueDate }) => (
              <th key={instanceId} scope="col">
                <Link
                  className={styles.title}
                  to={instanceAddress({ id: instanceId, assignmentId })}
                  title={title}
                  dir="auto"
                >
                  {title}
                </Link>
                {groupName === null && (
                  <div className={styles.audience} title={to} dir="auto">
                    {to}
                  </div>
                )}
                <Muted>{times.dateTime(dueDate)}</Muted>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {items.map((person) => (
            <tr key={person.personId}>
              <th scope="row">
                <Link to={`/people?person=${person.personId}`} dir="auto">
                  {person.fullName}
                </Link>
                {person.hasLeft && (
                  <div>
                    <Muted>Has left</Muted>
                  </div>
                )}
              </th>
              <TotalsCell totals={person.totals} />
              {homework.map(({ instanceId, dueDate }) => (
                <MarkCell key={instanceId} person={person} instanceId={instanceId} usualDueDate={dueDate} />
              ))}
            </tr>
          ))}
        </tbody>
        <tfoot>
          <tr>
            <th scope="row">{groupName === null ? 'Everyone' : 'Group'}</th>
            <td />
            {homework.map(({ instanceId, totals }) => (
              <TotalsCell key={instanceId} totals={totals} />
            ))}
          </tr>
        </tfoot>
      </table>
    </div>
  );
}

function MarkCell({
  person,
  instanceId,
  usualDueDate,
}: {
  person: GradebookRow;
  instanceId: string;
  usualDueDate: string;
}): ReactNode {
  const times = useTimes();
  const own = person.marks.find((one) => one.instanceId === instanceId);
  const mark: GradebookMark | undefined =
    own ?? person.marksElsewhere.find((one) => one.insteadOf === instanceId);
  if (!mark)
    return (
      <td>
        <Muted>Not assigned</Muted>
      </td>
    );
  const shown = (
    <>
      <Badges labels={recipientLabels(mark)} />
      {mark.score !== null && <strong title="Score">{mark.score}</strong>}
    </>
  );
  return (
    <td>
      {mark.submittedAt ? (
        <Link
          className={styles.mark}
          to={handInAddress(mark.instanceId, person.personId)}
          title={`Handed in ${times.dateTime(mark.onTimeAt ?? mark.submittedAt)}`}
        >
          {shown}
        </Link>
      ) : (
        <div className={styles.mark}>{shown}</div>
      )}
      {!own && (
        <div>
          <Muted>Assigned separately</Muted>
        </div>
      )}
      {mark.dueDate !== usualDueDate && <Muted>Due {times.date(mark.dueDate)}</Muted>}
    </td>
  );
}

function TotalsCell({ totals }: { totals: GradebookTotals }): ReactNode {
  const { assigned, completed, late, missing, averageScore } = totals;
  const notes = [
    late > 0 && `${late} late`,
    missing > 0 && `${missing} missing`,
    averageScore !== null && `average ${averageScore}`,
  ].filter(Boolean);
  return (
    <td className={styles.totals}>
      <div>
        {completed} of {assigned}
      </div>
      <Muted>{notes.map((note) => String(note).replace(' ', '\u00A0')).join(', ')}</Muted>
    </td>
  );
}
