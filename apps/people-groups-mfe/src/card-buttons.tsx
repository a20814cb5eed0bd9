import type { ReactNode } from 'react';
import styles from './card-buttons.module.css';

/** Buttons that fill each of their lines, so that one which wraps does not look left over. */
export function CardButtons({ children }: { children: ReactNode }): ReactNode {
  return <div className={styles.buttons}>{children}</div>;
}
