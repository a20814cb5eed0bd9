import { useShell } from '@chalkpost/shell-contract';
import { FlaskConical } from 'lucide-react';
import type { ReactNode } from 'react';
import styles from './navigation.module.css';

const label = 'Beta: Submissions and Plans';

export function BetaToggle({ iconOnly }: { iconOnly?: boolean }): ReactNode {
  const { session, setBeta } = useShell();
  return (
    <button
      type="button"
      role="switch"
      className={styles.beta}
      aria-checked={session.beta}
      aria-label={label}
      title={iconOnly ? label : undefined}
      onClick={() => setBeta(!session.beta)}
    >
      {iconOnly ? (
        <FlaskConical size={18} />
      ) : (
        <>
          {label}
          <span className={styles.track} />
        </>
      )}
    </button>
  );
}
