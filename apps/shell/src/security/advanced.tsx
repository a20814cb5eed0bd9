import { useState, type ReactNode } from 'react';
import styles from './advanced.module.css';
import { ApiKeysSection } from './api-keys/api-keys-section';

/** What few teachers need. Nothing in it is fetched until it is opened. */
export function Advanced(): ReactNode {
  const [isOpen, setIsOpen] = useState(false);
  return (
    <details className={styles.advanced} onToggle={(event) => setIsOpen(event.currentTarget.open)}>
      <summary>Advanced</summary>
      {isOpen && <ApiKeysSection />}
    </details>
  );
}
