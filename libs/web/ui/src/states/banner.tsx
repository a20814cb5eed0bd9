import type { ReactNode } from 'react';
import styles from './banner.module.css';

/** A warning across the top of every page. */
export function Banner({ label, children }: { label: string; children: ReactNode }): ReactNode {
  return (
    <aside className={styles.banner} aria-label={label}>
      {children}
    </aside>
  );
}
