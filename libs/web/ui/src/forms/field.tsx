import { useId, type ComponentProps, type ReactNode } from 'react';
import styles from './field.module.css';

interface Labelled {
  label: string;
  /** The label is there only for screen readers. */
  unlabelled?: boolean;
  optional?: boolean;
  /** Stands between the label and the control. */
  tools?: ReactNode;
  hint?: string;
  error?: { message?: string };
}

export function TextField(props: Labelled & ComponentProps<'input'>): ReactNode {
  const { control, wrap } = useField(props);
  return wrap(<input {...control} />);
}

export function TextArea(props: Labelled & ComponentProps<'textarea'>): ReactNode {
  const { control, wrap } = useField(props);
  return wrap(<textarea rows={3} dir="auto" {...control} />);
}

export function SelectField(props: Labelled & ComponentProps<'select'>): ReactNode {
  const { control, wrap } = useField(props);
  return wrap(<select {...control} />);
}

/** Looks like a select, and opens a dialog to choose in. */
export function ChooserField({
  label,
  value,
  onClick,
}: {
  label: string;
  value: string;
  onClick: () => void;
}): ReactNode {
  const { control, wrap } = useField({ label });
  return wrap(
    <button
      type="button"
      id={control.id}
      className={control.className}
      aria-haspopup="dialog"
      aria-label={`${label}: ${value}`}
      onClick={onClick}
    >
      {value}
    </button>,
  );
}

function useField<Props extends Labelled>(props: Props) {
  const { label, unlabelled, optional, tools, hint, error, ...rest } = props;
  const id = useId();
  const note = error?.message ?? hint;
  const control = {
    ...rest,
    ...(unlabelled && { 'aria-label': label }),
    id,
    className: styles.control,
    'aria-required': !optional,
    'aria-invalid': Boolean(error),
    'aria-describedby': note ? `${id}-note` : undefined,
  };
  const wrap = (element: ReactNode) => (
    <div className={styles.field}>
      {!unlabelled && (
        <div className={styles.caption}>
          <label htmlFor={id} className={styles.label}>
            {label}
          </label>
          {optional && <span className={styles.hint}>Optional</span>}
        </div>
      )}
      {tools}
      {element}
      {note && (
        <p id={`${id}-note`} className={error ? styles.error : styles.hint} role={error && 'alert'}>
          {note}
        </p>
      )}
    </div>
  );
  return { control, wrap };
}
