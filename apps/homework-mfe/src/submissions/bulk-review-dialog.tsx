import type { Submission } from '@chalkpost/api-client';
import { counted } from '@chalkpost/contract';
import { useShell } from '@chalkpost/shell-contract';
import { Dialog, DialogForm, Progress } from '@chalkpost/ui';
import { useMutation, useQueryClient } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { listNames } from '../actions/list-names';
import { sendEach, type BulkAction, type Outcome } from './bulk-requests';

const wording = {
  return: {
    title: 'Return Marks',
    effect: 'Each student is emailed their marks and feedback, and can then see them on their page.',
    done: (some: string) => `Returned ${some}`,
  },
  review: {
    title: 'Mark Reviewed',
    effect:
      'The work is closed. A student is emailed only if you have saved comments or marks for them that are not held.',
    done: (some: string) => `Marked ${some} as reviewed`,
  },
  reopen: {
    title: 'Reopen',
    effect: 'The work awaits your review again, and no email is sent.',
    done: (some: string) => `Reopened ${some}`,
  },
};

interface BulkReviewDialogProps {
  action: BulkAction;
  items: Submission[];
  onDone: (done: Submission[]) => void;
  onClose: () => void;
}

export function BulkReviewDialog({ action, items, onDone, onClose }: BulkReviewDialogProps): ReactNode {
  const { title, effect, done } = wording[action];
  const { notify } = useShell();
  const client = useQueryClient();
  const [tried, setTried] = useState(0);

  // It is a notice, since the list that holds this dialog goes when its last row does.
  function report({ succeeded, failed, error }: Outcome) {
    if (succeeded.length > 0)
      notify({ tone: 'success', message: done(counted(succeeded.length, 'hand-in')) });
    if (error) notify({ tone: 'error', title: `Not done for ${listNames(failed)}`, message: error.message });
    onDone(succeeded);
    onClose();
    void client.invalidateQueries();
  }

  const command = useMutation({ mutationFn: () => sendEach(action, items, setTried), onSuccess: report });
  return (
    <Dialog
      title={title}
      description={`${counted(items.length, 'hand-in')}: ${listNames(items)}`}
      onClose={onClose}
    >
      <DialogForm
        submitLabel={title}
        cancelLabel={command.isPending ? 'Hide' : undefined}
        command={command}
        onSubmit={() => command.isIdle && command.mutate()}
        onCancel={onClose}
      >
        <p>{effect}</p>
        {command.isPending && <Progress label="Done so far" value={tried} max={items.length} />}
      </DialogForm>
    </Dialog>
  );
}
