import type { ReactNode } from 'react';
import styles from './progress.module.css';

export function Progress({ label, value, max }: { label: string; value: number; max: number }): ReactNode {
  return <progress className={styles.progress} aria-label={label} value={value} max={Math.max(max, 1)} />;
}
