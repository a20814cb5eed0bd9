import { useCommand, type CommandHeaders, type Recipient } from '@chalkpost/api-client';
import { counted, isOwed } from '@chalkpost/contract';
import { useShell } from '@chalkpost/shell-contract';
import { Alert, Button, Dialog, DialogActions, DialogForm, Loaded } from '@chalkpost/ui';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { targetName } from '../status/target-name';
import type { InstanceProps } from './dialog-props';
import { listNames } from './list-names';
import { fetchRecipients } from './work';

interface BulkDialogProps extends InstanceProps {
  title: string;
  submitLabel: string;
  /** The recipients to consider. By default, those who still owe the work. */
  among?: (recipient: Recipient) => boolean;
  /** Which of those recipients the action applies to. */
  concerns: (recipient: Recipient) => boolean;
  question: (names: string) => string;
  /** Why the others are left out, where that could surprise. */
  leftOut?: string;
  nobody: string;
  /** It may resolve to how many it reached, which is then believed over the list that the dialog showed. */
  send: (headers: CommandHeaders) => Promise<unknown>;
  done: (howMany: string) => string;
}

/** Says whom an action on a whole instance will reach, before it is taken. */
export function BulkDialog(props: BulkDialogProps): ReactNode {
  const { instance, part, title, submitLabel, concerns, question, leftOut, nobody, send, done, onClose } =
    props;
  const { notify } = useShell();
  const owing = useQuery({
    queryKey: ['owing', instance.id, part?.name],
    queryFn: () => part?.recipients ?? fetchRecipients(instance.id),
    select: (all) => all.filter(props.among ?? isOwed),
    staleTime: 'static',
    gcTime: 0,
  });
  const command = useCommand((_: number, headers) => send(headers), {
    onSuccess: (reached, shown) => {
      const count = typeof reached === 'number' ? reached : shown;
      notify({ tone: 'success', message: done(counted(count, 'student')) });
      onClose();
    },
  });

  function ask(all: Recipient[]) {
    const reached = all.filter(concerns);
    const others = all.filter((recipient) => !concerns(recipient));
    const warning = leftOut && others.length > 0 && (
      <Alert tone="warning">{`Left out: ${listNames(others)}. ${leftOut}`}</Alert>
    );
    if (reached.length === 0) {
      return (
        <>
          {warning || <p>{nobody}</p>}
          <DialogActions>
            <Button onClick={onClose}>OK</Button>
          </DialogActions>
        </>
      );
    }
    return (
      <DialogForm
        submitLabel={submitLabel}
        command={command}
        onSubmit={() => command.run(reached.length)}
        onCancel={onClose}
      >
        <p>{question(listNames(reached))}</p>
        {warning}
      </DialogForm>
    );
  }

  return (
    <Dialog
      title={title}
      description={`${instance.title}, for ${part?.name ?? targetName(instance)}`}
      onClose={onClose}
    >
      <Loaded query={owing} failure="Failed to fetch students">
        {ask}
      </Loaded>
    </Dialog>
  );
}
