import { Choice } from '@chalkpost/ui';
import { useId, useState, type ReactNode } from 'react';
import styles from './student-view.module.css';

interface SideBySideProps {
  label: string;
  /** What students see. */
  view: ReactNode;
  /** The fields can be longer than the window, so the view stays in sight beside them. */
  long?: boolean;
  /** The fields are at fault, so they must not be hidden. */
  invalid: boolean;
  children: ReactNode;
}

const tabs = { fields: 'Write', view: 'Student’s View' };

/** Fields with the student's view beside them. Where there is no room for both, they are two tabs. */
export function SideBySide({ label, view, long, invalid, children }: SideBySideProps): ReactNode {
  const heading = useId();
  const [tab, setTab] = useState<keyof typeof tabs>('fields');
  return (
    <div className={styles.frame}>
      <div className={styles.pair} data-tab={tab} data-long={long} data-invalid={invalid}>
        <div className={styles.tabs}>
          <Choice label="Show" unlabelled options={tabs} value={tab} onChange={setTab} />
        </div>
        <div className={styles.fields}>{children}</div>
        <div className={styles.view}>
          <span id={heading} className={styles.heading}>
            {label}
          </span>
          <div className={styles.sheet} role="group" aria-labelledby={heading} tabIndex={0}>
            {view}
          </div>
        </div>
      </div>
    </div>
  );
}
