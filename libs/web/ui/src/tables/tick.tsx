import type { ReactNode } from 'react';
import styles from './tick.module.css';
import type { Selection } from './use-selection';

interface TickProps {
  selection: Selection;
  id: string;
  /** What it selects: its name, or the id of the element that holds its name. */
  name: string | { elementId: string };
}

/** The box that selects one row or card. Shift-click selects a range. */
export function Tick({ selection, id, name }: TickProps): ReactNode {
  const naming =
    typeof name === 'string'
      ? { 'aria-label': `Select ${name}` }
      : {
          id: `${name.elementId}-tick`,
          'aria-label': 'Select',
          'aria-labelledby': `${name.elementId}-tick ${name.elementId}`,
        };
  return (
    <label className={styles.tick}>
      <input
        type="checkbox"
        {...naming}
        checked={selection.has(id)}
        onChange={({ target, nativeEvent }) =>
          selection.set(id, target.checked, (nativeEvent as MouseEvent).shiftKey)
        }
      />
    </label>
  );
}

export function TickAll({ selection }: { selection: Selection }): ReactNode {
  return (
    <label className={styles.tick}>
      <input
        type="checkbox"
        aria-label="Select all"
        checked={selection.isAll}
        ref={(box) => void (box && (box.indeterminate = !selection.isAll && selection.ids.length > 0))}
        onChange={selection.toggleAll}
      />
    </label>
  );
}
