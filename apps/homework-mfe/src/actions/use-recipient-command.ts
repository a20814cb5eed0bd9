import { api, useCommand, type Recipient } from '@chalkpost/api-client';
import { useShell } from '@chalkpost/shell-contract';
import { workParams } from './work';

const outcomes = {
  remind: (name: string) => `Reminder queued for ${name}`,
  resend: (name: string) => `Sending again to ${name}`,
  'mark-done': (name: string) => `Marked as done for ${name}`,
  reopen: (name: string) => `Reopened for ${name}`,
};

interface RecipientCommand {
  run: () => void;
  isPending: boolean;
}

/** An action on one recipient that needs no dialog. */
export function useRecipientCommand(action: keyof typeof outcomes, recipient: Recipient): RecipientCommand {
  const { notify } = useShell();
  const { run, isPending } = useCommand(
    (_, headers) =>
      api.POST(`/instances/{id}/recipients/{personId}/${action}`, { params: workParams(recipient), headers }),
    {
      repeatable: true,
      onSuccess: () => notify({ tone: 'success', message: outcomes[action](recipient.fullName) }),
      onError: ({ message }) => notify({ tone: 'error', message }),
    },
  );
  return { isPending, run: () => run() };
}
