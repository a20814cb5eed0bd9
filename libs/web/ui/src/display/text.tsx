import type { ReactNode } from 'react';
import { Link } from 'react-router';
import styles from './text.module.css';

export function Muted({ clamp, children }: { clamp?: boolean; children: ReactNode }): ReactNode {
  return (
    <span className={styles.muted} data-clamp={clamp}>
      {children}
    </span>
  );
}

export function Strong({ children }: { children: ReactNode }): ReactNode {
  return <span className={styles.strong}>{children}</span>;
}

/** The number on a tile. */
export function Figure({ large, children }: { large?: boolean; children: ReactNode }): ReactNode {
  return (
    <span className={styles.figure} data-large={large}>
      {children}
    </span>
  );
}

/** The title of a row, which leads to its page. */
export function TitleLink({ to, children }: { to: string; children: ReactNode }): ReactNode {
  return (
    <Link to={to} className={styles.titleLink}>
      {children}
    </Link>
  );
}

/** Text that someone typed, with its line breaks and its own writing direction. */
export function Prose({ children }: { children: string }): ReactNode {
  return (
    <p className={styles.prose} dir="auto">
      {children}
    </p>
  );
}
