import { Choice } from '@chalkpost/ui';
import type { ReactNode } from 'react';
import styles from './submissions.module.css';

interface FilterProps<Value extends string> {
  options: Record<Value, string>;
  value: Value;
  onChange: (value: Value) => void;
}

export function Filter<Value extends string>(props: FilterProps<Value>): ReactNode {
  return (
    <div className={styles.filter}>
      <Choice label="Show" unlabelled {...props} />
    </div>
  );
}
