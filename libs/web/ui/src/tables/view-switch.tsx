import { useId, type ReactNode } from 'react';
import type { Icon } from '../controls/button';
import { useViewAmong } from './use-view';
import styles from './view-switch.module.css';

interface ViewSwitchProps {
  /** The same name, and the same first view, as the page gives to `useView`. */
  name: string;
  /** Each view's label, or its label and icon. */
  options: Record<string, string | { label: string; icon: Icon }>;
}

export function ViewSwitch({ name, options }: ViewSwitchProps): ReactNode {
  const [current, setView] = useViewAmong(name, Object.keys(options));
  const id = useId();
  return (
    <div role="radiogroup" aria-label="View" className={styles.views}>
      {Object.entries(options).map(([view, option]) => (
        <label key={view} className={styles.view}>
          <input type="radio" name={id} checked={view === current} onChange={() => setView(view)} />
          {typeof option !== 'string' && <option.icon size={14} />}
          {typeof option === 'string' ? option : option.label}
        </label>
      ))}
    </div>
  );
}
