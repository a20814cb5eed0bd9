import { useId, type ComponentProps, type ReactNode } from 'react';
import styles from './choice.module.css';
import field from './field.module.css';

interface ChoiceProps<Value extends string> {
  label: string;
  /** The label is there only for screen readers. */
  unlabelled?: boolean;
  options: Record<Value, string>;
  value: Value;
  onChange: (value: Value) => void;
}

/** A few radio buttons, side by side. */
export function Choice<Value extends string>(props: ChoiceProps<Value>): ReactNode {
  const { label, unlabelled, options, value, onChange } = props;
  const id = useId();
  return (
    <div role="radiogroup" aria-labelledby={id} className={field.field}>
      <span id={id} className={field.label} hidden={unlabelled}>
        {label}
      </span>
      <div className={styles.segments}>
        {(Object.keys(options) as Value[]).map((option) => (
          <label key={option} className={styles.segment}>
            <input type="radio" name={id} checked={option === value} onChange={() => onChange(option)} />
            {options[option]}
          </label>
        ))}
      </div>
    </div>
  );
}

export function Checkbox({ label, ...props }: { label: string } & ComponentProps<'input'>): ReactNode {
  return (
    <label className={styles.checkbox}>
      <input type="checkbox" {...props} />
      {label}
    </label>
  );
}
