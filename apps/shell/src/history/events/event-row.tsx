import type { HistoryEntry } from '@chalkpost/api-client';
import { IconTile, Muted, useTimes, type Tone } from '@chalkpost/ui';
import { ChevronRight, Cog, GraduationCap, ScanEye, User, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import styles from './events.module.css';

const actors: Record<HistoryEntry['actor']['kind'], [icon: LucideIcon, tone: Tone, role: string]> = {
  teacher: [GraduationCap, 'success', ' (teacher)'],
  person: [User, 'info', ''],
  auditor: [ScanEye, 'warning', ' (auditor)'],
  system: [Cog, 'neutral', ''],
};

interface EventProps {
  item: HistoryEntry;
  onOpen: (id: string) => void;
}

export function EventRow(props: EventProps): ReactNode {
  return (
    <li className={styles.row}>
      <EventButton {...props} />
    </li>
  );
}

export function EventButton({ item, onOpen }: EventProps): ReactNode {
  return (
    <button type="button" aria-haspopup="dialog" onClick={() => onOpen(item.id)}>
      <EventSummary item={item} />
      <ChevronRight size={16} />
    </button>
  );
}

export function EventSummary({ item }: { item: HistoryEntry }): ReactNode {
  const times = useTimes();
  const [icon, tone, role] = actors[item.actor.kind];
  return (
    <span className={styles.summary}>
      <IconTile icon={icon} tone={tone} />
      <span className={styles.words}>
        <span>{item.description}</span>
        <Muted>
          <bdi>{item.actor.name}</bdi>
          {role} ·{' '}
          <time dateTime={item.occurredAt}>{times.dateTime(item.occurredAt, { seconds: true })}</time>
        </Muted>
      </span>
    </span>
  );
}
