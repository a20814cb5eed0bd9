import type { Dashboard } from '@chalkpost/api-client';
import { Card, IconTile, Muted } from '@chalkpost/ui';
import { BookOpen, User, Users } from 'lucide-react';
import type { ReactNode } from 'react';
import styles from './dashboard.module.css';

export function StatCards({ figures }: { figures: Dashboard }): ReactNode {
  const cards = [
    { label: 'Active Assignments', figure: figures.activeAssignments, icon: BookOpen },
    { label: 'Total Groups', figure: figures.totalGroups, icon: Users },
    { label: 'People', figure: figures.people, icon: User },
  ];
  return (
    <div className={styles.stats}>
      {cards.map(({ label, figure, icon }) => (
        <Card key={label}>
          <div className={styles.stat} role="group" aria-label={label}>
            <Muted>{label}</Muted>
            <span className={styles.figure}>{figure.toLocaleString('en')}</span>
            <span className={styles.statIcon}>
              <IconTile icon={icon} />
            </span>
          </div>
        </Card>
      ))}
    </div>
  );
}
