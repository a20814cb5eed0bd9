import type { ReactNode } from 'react';
import styles from './chalkboard.module.css';

export function Chalkboard(): ReactNode {
  return (
    <div className={styles.board}>
      <p className={styles.headline}>Homework goes out. Answers come back.</p>
      <ol className={styles.steps}>
        <li>Write it once, and send it to a person or a whole group.</li>
        <li>Students get a personal link by email. They need no account.</li>
        <li>See who has handed in, the moment they do.</li>
      </ol>
    </div>
  );
}
