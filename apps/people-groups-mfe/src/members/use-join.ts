import { answer, api, useCommand, type CommandHeaders } from '@chalkpost/api-client';
import { useShell } from '@chalkpost/shell-contract';
import { useReported } from '@chalkpost/ui';
import { restore } from '../archive/requests';
import type { MemberFormProps } from './joining';

/** Someone with no id is created first, and someone who is archived is restored first. */
export interface Joiner {
  fullName: string;
  email: string;
  id?: string;
  archived?: boolean;
}

interface Join {
  admit: (person: Joiner) => void;
  isPending: boolean;
  error: Error | null;
}

export function useJoin({ group, draft, onClose }: MemberFormProps): Join {
  const { notify } = useShell();
  const reported = useReported();

  // One key serves every step, since a key is per route.
  async function join(
    { id, archived, sendOpenHomework, ...person }: Joiner & { sendOpenHomework: boolean },
    headers: CommandHeaders,
  ) {
    if (id && archived) await reported('Failed to restore', restore('people', [id], headers));
    const personId =
      id ??
      (await reported('Failed to add person', answer(api.POST('/people', { body: person, headers })))).id;
    const request = { params: { path: { id: group.id } }, body: { personId, sendOpenHomework }, headers };
    await reported('Failed to add member to group', api.POST('/groups/{id}/members', request));
  }

  const { run, isPending, error } = useCommand(join, {
    draftName: draft.storageName,
    onSuccess: (_, { fullName }) => {
      draft.confirm();
      notify({ tone: 'success', message: `${fullName} has been added to ${group.name}` });
      onClose();
    },
  });

  function admit({ id, archived, fullName, email }: Joiner) {
    run({ id, archived, fullName, email, sendOpenHomework: draft.form.getValues('sendOpenHomework') });
  }

  return { admit, isPending, error };
}
