import { Muted } from '@chalkpost/ui';
import type { ReactNode } from 'react';
import styles from './headline.module.css';

/** A price plan's name, a price or a count, in large type. `after` follows it in small. */
export function Headline({ after, children }: { after?: string; children: ReactNode }): ReactNode {
  return (
    <p>
      <span className={styles.headline}>{children}</span> {after && <Muted>{after}</Muted>}
    </p>
  );
}
