import type { SentDay } from '@chalkpost/api-client';
import { formatCount } from '@chalkpost/contract';
import { useTimes } from '@chalkpost/ui';
import { Send } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import styles from './calendar.module.css';
import { addressOf, audienceOf, hasProgress, labelOf, shareDone } from './sending-wording';

interface CalendarDayProps {
  day: SentDay;
  isToday: boolean;
  /** It belongs to the month before or after. */
  isOutside: boolean;
  listAddress: string;
}

export function CalendarDay({
  day: { date, count, entries },
  isToday,
  isOutside,
  listAddress,
}: CalendarDayProps): ReactNode {
  const times = useTimes();
  const name = times.day(date, { year: false });
  const more = count - entries.length;
  return (
    <li
      className={styles.day}
      data-day
      data-outside={isOutside}
      data-empty={count === 0}
      aria-current={isToday ? 'date' : undefined}
    >
      <Link to={listAddress} className={styles.date}>
        <time dateTime={date}>{name}</time>
        {isToday && ' · Today'}
      </Link>
      {entries.map((entry) => (
        <Entry key={entry.sending.id} {...entry} />
      ))}
      {more > 0 && (
        <Link to={listAddress} className={styles.more} aria-label={`+${formatCount(more)} more on ${name}`}>
          +{formatCount(more)} more
        </Link>
      )}
    </li>
  );
}

function Entry({ kind, sending }: SentDay['entries'][number]) {
  const times = useTimes();
  const { word, tone } = labelOf(sending);
  const leaves = kind === 'leaves';
  const state = leaves ? `Leaves ${times.time(sending.sendAt)}` : word;
  const audience = audienceOf(sending);
  return (
    <Link
      to={addressOf(sending)}
      className={styles.entry}
      data-tone={tone}
      data-kind={kind}
      data-state={sending.state}
      title={`${sending.title}\n${audience}\nDue ${times.dateTime(sending.dueDate)}`}
    >
      <span className={styles.title}>
        {leaves && <Send size={11} aria-hidden />}
        <bdi>{sending.title}</bdi>
      </span>{' '}
      <bdi className={styles.audience}>{audience}</bdi>{' '}
      <span className={styles.state}>
        {state}
        {hasProgress(sending) && <span className={styles.share}> · {shareDone(sending)}</span>}
      </span>
    </Link>
  );
}
