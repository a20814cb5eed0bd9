import type { Sending } from '@chalkpost/api-client';
import { daysFrom, deskAddress, formatCount } from '@chalkpost/contract';
import { Badges, Muted, Progress, useTimes, type Column } from '@chalkpost/ui';
import { Link } from 'react-router';
import { useWallClock } from '../dates/use-wall-clock';
import { SendingMenu } from './sending-menu';
import { audienceOf, hasProgress, labelOf, shareDone } from './sending-wording';
import styles from './sent.module.css';

/** So near to today, nobody mistakes the year. */
const DAYS_WITHOUT_YEAR = 120;

export const columns: Column<Sending>[] = [
  { key: 'title', heading: 'Homework', cell: ({ title }) => <bdi>{title}</bdi> },
  { key: 'audience', heading: 'To', cell: (sending) => <Audience sending={sending} /> },
  { key: 'sent', heading: 'Sent', wideOnly: true, cell: (sending) => <SendDay sending={sending} /> },
  { key: 'due', heading: 'Due', sortable: true, cell: (sending) => <DueDay sending={sending} /> },
  { key: 'state', heading: 'State', cell: (sending) => <State sending={sending} /> },
  { key: 'progress', heading: 'Handed in', cell: (sending) => <HandedIn sending={sending} /> },
  { key: 'menu', heading: 'Options', controls: true, cell: (sending) => <SendingMenu sending={sending} /> },
];

function Audience({ sending }: { sending: Sending }) {
  const { groups, groupCount } = sending;
  if (!hasProgress(sending) || groups.length < 2 || groups.every(({ assignedCount }) => assignedCount === 0))
    return (
      <bdi className={styles.audience} title={audienceOf(sending)}>
        {audienceOf(sending)}
      </bdi>
    );
  return (
    <ul className={styles.parts} aria-label="By class">
      {groups.map((group) => (
        <li key={group.id}>
          <bdi>{group.name}</bdi> <span className={styles.share}>{shareDone(group)}</span>
        </li>
      ))}
      {groupCount > groups.length && <li>and {formatCount(groupCount - groups.length)} more</li>}
    </ul>
  );
}

function SendDay({ sending: { sentAt, sendAt } }: { sending: Sending }) {
  if (sentAt) return <Day time={sentAt} />;
  return (
    sendAt && (
      <Muted>
        <Day time={sendAt} />
      </Muted>
    )
  );
}

function DueDay({ sending: { dueDate } }: { sending: Sending }) {
  if (!dueDate) return <Muted>After the step before</Muted>;
  return (
    <span className={styles.due}>
      <Day time={dueDate} />
    </span>
  );
}

/** The column Sent is left out of a narrow window, where it still matters when homework leaves. */
function State({ sending }: { sending: Sending }) {
  return (
    <>
      <Badges labels={[labelOf(sending)]} />
      {sending.sendAt && (
        <span className={styles.leaves}>
          {' '}
          for <Day time={sending.sendAt} />
        </span>
      )}
    </>
  );
}

function Day({ time }: { time: string }) {
  const times = useTimes();
  const clock = useWallClock();
  const year = Math.abs(daysFrom(clock.now.date, clock.at(time).date)) > DAYS_WITHOUT_YEAR;
  return (
    <time className={styles.day} dateTime={time} title={times.dateTime(time)}>
      {times.day(time, { year })}
    </time>
  );
}

function HandedIn({ sending }: { sending: Sending }) {
  const { id, submittedCount, assignedCount, toReviewCount } = sending;
  if (!hasProgress(sending)) return null;
  return (
    <div className={styles.progress}>
      <span>{shareDone(sending)}</span>
      <Progress label="Handed in" value={submittedCount} max={assignedCount} />
      {toReviewCount > 0 && <Link to={deskAddress(id)}>{formatCount(toReviewCount)} to mark</Link>}
    </div>
  );
}
