import { Figure, Muted } from '@chalkpost/ui';
import type { ReactNode } from 'react';
import styles from './profile.module.css';

export function Stats({ figures }: { figures: Record<string, number> }): ReactNode {
  return (
    <div className={styles.stats}>
      {Object.entries(figures).map(([label, figure]) => (
        <div key={label} className={styles.stat} role="group" aria-label={label}>
          <Muted>{label}</Muted>
          <Figure>{figure.toLocaleString('en')}</Figure>
        </div>
      ))}
    </div>
  );
}
