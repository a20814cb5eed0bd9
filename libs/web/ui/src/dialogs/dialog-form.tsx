import type { ReactNode, SyntheticEvent } from 'react';
import { Button } from '../controls/button';
import { Stack } from '../layout/stack';
import { FailureAlert } from '../states/failure-alert';
import { DialogActions } from './dialog';
import styles from './dialog.module.css';

interface DialogFormProps {
  submitLabel: string;
  /** Where "Cancel" would not say what is declined. */
  cancelLabel?: string;
  incomplete?: boolean;
  /** It destroys something, so its button is red. */
  danger?: boolean;
  command?: { isPending: boolean; error: Error | null };
  onSubmit: (event: SyntheticEvent) => unknown;
  onCancel: () => void;
  /** Stands opposite the buttons, such as a way back. */
  aside?: ReactNode;
  children: ReactNode;
}

export function DialogForm(props: DialogFormProps): ReactNode {
  const { submitLabel, incomplete, command, onSubmit, onCancel, aside, children } = props;

  function submit(event: SyntheticEvent) {
    event.preventDefault();
    onSubmit(event);
  }

  return (
    <form noValidate onSubmit={submit}>
      <Stack>
        {children}
        <FailureAlert error={command?.error ?? null} />
      </Stack>
      <DialogActions>
        {aside && <div className={styles.aside}>{aside}</div>}
        <Button onClick={onCancel}>{props.cancelLabel ?? 'Cancel'}</Button>
        <Button
          type="submit"
          variant={props.danger ? 'danger' : 'primary'}
          busy={command?.isPending}
          disabled={incomplete}
        >
          {submitLabel}
        </Button>
      </DialogActions>
    </form>
  );
}
