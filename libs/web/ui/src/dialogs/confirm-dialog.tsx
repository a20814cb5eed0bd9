import { useCommand, type CommandHeaders } from '@chalkpost/api-client';
import { useShell, type Notice } from '@chalkpost/shell-contract';
import type { ReactNode } from 'react';
import { Button } from '../controls/button';
import { Stack } from '../layout/stack';
import { FailureAlert } from '../states/failure-alert';
import { Dialog, DialogActions } from './dialog';

interface ConfirmDialogProps {
  title: string;
  question: string;
  confirmLabel: string;
  cancelLabel?: string;
  /** The action loses nothing, so its button is not red. */
  harmless?: boolean;
  /** True while `children` still need input, such as a ticked checkbox. */
  incomplete?: boolean;
  /** Whatever `children` let the teacher choose, since another choice is another request. */
  choice?: unknown;
  send: (headers: CommandHeaders) => Promise<unknown>;
  /** The message that is shown if it fails. */
  failure?: string;
  done: Omit<Notice, 'tone'>;
  onClose: () => void;
  /** Called in place of `onClose` once it is done. */
  onDone?: () => void;
  children?: ReactNode;
}

/** Asks before something that cannot be undone, does it, and says that it is done. */
export function ConfirmDialog(props: ConfirmDialogProps): ReactNode {
  const { title, question, confirmLabel, cancelLabel = 'Cancel', send, done, onClose, children } = props;
  const { notify } = useShell();
  const command = useCommand((_: unknown, headers) => send(headers), {
    onSuccess: () => {
      notify({ tone: 'success', ...done });
      (props.onDone ?? onClose)();
    },
    onError: () => props.failure && notify({ tone: 'error', message: props.failure }),
  });

  return (
    <Dialog title={title} description={question} onClose={onClose}>
      <Stack>
        {children}
        <FailureAlert error={command.error} />
      </Stack>
      <DialogActions>
        <Button onClick={onClose}>{cancelLabel}</Button>
        <Button
          variant={props.harmless ? 'primary' : 'danger'}
          busy={command.isPending}
          disabled={props.incomplete}
          onClick={() => command.run(props.choice)}
        >
          {confirmLabel}
        </Button>
      </DialogActions>
    </Dialog>
  );
}
