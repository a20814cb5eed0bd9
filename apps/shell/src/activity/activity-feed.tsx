import type { Activity } from '@chalkpost/api-client';
import { useShell } from '@chalkpost/shell-contract';
import { IconTile, Muted, Strong, useTimes } from '@chalkpost/ui';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { activityAddress } from './activity-address';
import styles from './activity-feed.module.css';
import { activityLook } from './activity-looks';

interface ActivityFeedProps {
  entries: Activity[];
  /** Names whom and what an entry is about, and leaves out the description, the actor and the full time. */
  brief?: boolean;
}

export function ActivityFeed({ entries, brief }: ActivityFeedProps): ReactNode {
  return (
    <ul>
      {entries.map((entry) => (
        <Entry key={entry.id} entry={entry} brief={brief} />
      ))}
    </ul>
  );
}

function Entry({ entry, brief }: { entry: Activity; brief?: boolean }) {
  const times = useTimes();
  const address = activityAddress(entry);
  const title = <Strong>{entry.title}</Strong>;
  return (
    <li className={styles.entry}>
      <IconTile {...activityLook(entry.activityType)} />
      <div className={styles.text}>
        <div className={styles.headline}>
          {address ? (
            <Link to={address} className={styles.link} aria-label={`${entry.title}: ${entry.description}`}>
              {title}
            </Link>
          ) : (
            title
          )}
          <time dateTime={entry.createdAt}>{times.relative(entry.createdAt)}</time>
        </div>
        <Muted>{brief ? subject(entry) : entry.description}</Muted>
        {!brief && <Byline entry={entry} />}
      </div>
    </li>
  );
}

function Byline({ entry }: { entry: Activity }) {
  const { teacherId, fullName } = useShell().session;
  const times = useTimes();
  const names = { [teacherId]: fullName, [entry.personId ?? '']: entry.personName };
  const actor = names[entry.actorId] ?? 'Chalkpost';
  return (
    <div className={styles.byline}>
      <span className={styles.initial} title={actor} aria-hidden>
        {Array.from(actor)[0]?.toUpperCase()}
      </span>
      <span>
        <span className={styles.actor}>{actor} · </span>
        {times.dateTime(entry.createdAt)}
      </span>
    </div>
  );
}

function subject({ personName, assignmentTitle, groupName }: Activity) {
  return [personName, assignmentTitle, groupName].filter(Boolean).slice(0, 2).join(' • ');
}
