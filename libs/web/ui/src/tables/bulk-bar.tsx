import { counted } from '@chalkpost/contract';
import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { IconButton } from '../controls/button';
import styles from './bulk-bar.module.css';
import type { Selection } from './use-selection';

interface BulkBarProps {
  selection: Selection;
  /** What is selected: `group`, or `['person', 'people']`. */
  noun: string | [one: string, many: string];
  /** Stands beside the count, and offers to select more. */
  more?: ReactNode;
  /** Small buttons. */
  children: ReactNode;
}

/** Goes after its list, and floats at the foot of the window while rows are selected. */
export function BulkBar({ selection, noun, more, children }: BulkBarProps): ReactNode {
  const count = selection.ids.length;
  const [one, many] = typeof noun === 'string' ? [noun] : noun;
  const summary = count > 0 && `${counted(count, one, many)} selected`;
  // The live region is always there, since one that appears with its text is not read out.
  return (
    <div className={styles.dock} data-empty={!summary || undefined}>
      <div className={styles.summary}>
        <span aria-live="polite">{summary}</span>
        {summary && more}
      </div>
      {summary && (
        <>
          <div role="group" aria-label="Actions for the selection" className={styles.actions}>
            {children}
          </div>
          <IconButton icon={X} label="Clear selection" onClick={selection.clear} />
        </>
      )}
    </div>
  );
}
