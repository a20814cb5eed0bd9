import type { ReactNode } from 'react';
import { onDemand } from '../states/on-demand';
import styles from './opening.module.css';

/** Not a dialog: the focus stays on the opener, which is where the dialog will return it. */
export function Opening(): ReactNode {
  return <div className={styles.opening} role="status" aria-label="Loading..." />;
}

/** A lazily loaded dialog. Until its script has arrived, nothing else on the page can be clicked. */
export const lazyDialog: typeof onDemand = (load, name) => onDemand(load, name, <Opening />);
