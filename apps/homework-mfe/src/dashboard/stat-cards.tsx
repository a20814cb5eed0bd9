import type { Dashboard } from '@chalkpost/api-client';
import { useShell } from '@chalkpost/shell-contract';
import { Card, Figure, Muted, type Icon } from '@chalkpost/ui';
import { BookOpen, Inbox, User, Users } from 'lucide-react';
import type { ReactNode } from 'react';
import styles from './stat-cards.module.css';

/** The cards hold their place while the figures load. */
export function StatCards({ figures }: { figures?: Dashboard }): ReactNode {
  const { beta } = useShell().session;
  const cards: { label: string; figure?: number; icon: Icon; note?: string }[] = [
    { label: 'Active Assignments', figure: figures?.activeAssignments, icon: BookOpen },
    { label: 'Total Groups', figure: figures?.totalGroups, icon: Users },
    { label: 'People', figure: figures?.people, icon: User },
    ...(beta
      ? [
          {
            label: 'Pending Submissions',
            figure: figures?.pendingSubmissions,
            icon: Inbox,
            note: 'Work that awaits review',
          },
        ]
      : []),
  ];
  return (
    <div className={styles.stats} aria-busy={!figures}>
      {cards.map(({ label, figure, icon: Icon, note }) => (
        <Card key={label} flush>
          <div className={styles.stat} role="group" aria-label={label}>
            <div className={styles.label}>
              <Muted>{label}</Muted>
              <Icon size={16} />
            </div>
            <Figure large>{figure?.toLocaleString('en') ?? '-'}</Figure>
            {note && <Muted>{note}</Muted>}
          </div>
        </Card>
      ))}
    </div>
  );
}
