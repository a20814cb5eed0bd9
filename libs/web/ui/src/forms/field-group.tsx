import { useId, type ReactNode } from 'react';
import styles from './field.module.css';

interface FieldGroupProps {
  label: string;
  optional?: boolean;
  children: ReactNode;
}

/** Several controls under one label, which looks like that of a field. */
export function FieldGroup({ label, optional, children }: FieldGroupProps): ReactNode {
  const id = useId();
  return (
    <div role="group" aria-labelledby={id} className={styles.field}>
      <div className={styles.caption}>
        <span id={id} className={styles.label}>
          {label}
        </span>
        {optional && <span className={styles.hint}>Optional</span>}
      </div>
      {children}
    </div>
  );
}
