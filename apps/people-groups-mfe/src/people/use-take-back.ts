import { api, useCommand, type CommandHeaders } from '@chalkpost/api-client';
import { useShell } from '@chalkpost/shell-contract';
import { restore } from '../archive/requests';

interface Returner {
  id: string;
  fullName: string;
  groupIds: string[];
  sendOpenHomework: boolean;
}

interface TakeBack {
  run: (person: Returner) => void;
  isPending: boolean;
  error: Error | null;
}

/** Restores the archived person whom the teacher was about to add again, and puts them in the chosen groups. */
export function useTakeBack(onDone: () => void): TakeBack {
  const { notify } = useShell();
  return useCommand(takeBack, {
    onSuccess: (_, { fullName }) => {
      notify({ tone: 'success', message: `${fullName} has been restored` });
      onDone();
    },
  });
}

async function takeBack({ id: personId, groupIds, sendOpenHomework }: Returner, headers: CommandHeaders) {
  await restore('people', [personId], headers);
  // These need no key: joining a group twice changes nothing.
  for (const id of groupIds)
    await api.POST('/groups/{id}/members', {
      params: { path: { id } },
      body: { personId, sendOpenHomework },
    });
}
