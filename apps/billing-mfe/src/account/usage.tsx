import type { Billing } from '@chalkpost/api-client';
import { Muted, Section } from '@chalkpost/ui';
import type { ReactNode } from 'react';
import styles from './account.module.css';

export function Usage({ usage }: { usage: Billing['usage'] }): ReactNode {
  const figures = {
    People: usage.people,
    Groups: usage.groups,
    'Assignments this month': usage.assignments,
    'Messages this month': usage.messages,
  };
  return (
    <Section title="Usage">
      <div className={styles.usage}>
        {Object.entries(figures).map(([label, used]) => (
          <div key={label} role="group" aria-label={label}>
            <Muted>{label}</Muted>
            <p className={styles.figure}>{used.toLocaleString('en')}</p>
          </div>
        ))}
      </div>
    </Section>
  );
}
