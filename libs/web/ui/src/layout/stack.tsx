import type { ReactNode } from 'react';
import styles from './stack.module.css';

interface Spaced {
  /** In steps of the 4 px grid. */
  gap?: 0 | 1 | 2 | 3 | 4 | 6;
  children: ReactNode;
}

export function Stack({ gap = 4, children }: Spaced): ReactNode {
  return (
    <div className={styles.stack} style={{ gap: gap * 4 }}>
      {children}
    </div>
  );
}

export function Row({ gap = 2, spread, children }: Spaced & { spread?: boolean }): ReactNode {
  return (
    <div className={styles.row} data-spread={spread} style={{ gap: gap * 4 }}>
      {children}
    </div>
  );
}

/** Equal columns, which stack where there is no room. */
export function Columns({ children }: { children: ReactNode }): ReactNode {
  return <div className={styles.columns}>{children}</div>;
}
