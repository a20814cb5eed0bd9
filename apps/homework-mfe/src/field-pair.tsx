import type { ReactNode } from 'react';
import styles from './field-pair.module.css';

/** Short fields side by side, which stay so on a phone. */
export function FieldPair({ children }: { children: ReactNode }): ReactNode {
  return <div className={styles.pair}>{children}</div>;
}
