import { api, useCommand, type Command, type CommandHeaders } from '@chalkpost/api-client';
import { useShell } from '@chalkpost/shell-contract';
import { reversed, type Change } from './changes';

interface Regrouping {
  changes: Change[];
  sendOpenHomework: boolean;
  /** For the notice. */
  outcome: string;
}

function send(body: { changes: Change[]; sendOpenHomework?: boolean }, headers: CommandHeaders) {
  return api.POST('/people/regroup', { body, headers });
}

export function useRegroup(onDone: () => void): Command<Regrouping> {
  const { notify } = useShell();
  const undo = useCommand((changes: Change[], headers) => send({ changes: reversed(changes) }, headers), {
    onSuccess: () =>
      notify({ tone: 'success', message: 'Undone. Their groups and homework are as they were.' }),
    onError: ({ message }) => notify({ tone: 'error', title: 'Failed to undo', message }),
  });
  return useCommand(
    ({ changes, sendOpenHomework }: Regrouping, headers) => send({ changes, sendOpenHomework }, headers),
    {
      onSuccess: (_, { changes, sendOpenHomework, outcome }) => {
        // Mail that has left cannot be taken back.
        const action = sendOpenHomework ? undefined : { label: 'Undo', run: () => undo.run(changes) };
        notify({ tone: 'success', message: outcome, action });
        onDone();
      },
    },
  );
}
