import type { ReactNode } from 'react';
import styles from './list.module.css';

export function List({ label, children }: { label?: string; children: ReactNode }): ReactNode {
  return <ul aria-label={label}>{children}</ul>;
}

interface ListRowProps {
  mark?: ReactNode;
  /** Stands at the far end, or under the text where there is no room. */
  end?: ReactNode;
  children: ReactNode;
}

export function ListRow({ mark, end, children }: ListRowProps): ReactNode {
  return (
    <li className={styles.row}>
      {mark}
      <div className={styles.content}>
        <div className={styles.text}>{children}</div>
        {end && <div className={styles.end}>{end}</div>}
      </div>
    </li>
  );
}
