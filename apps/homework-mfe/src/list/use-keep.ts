import { answer, api, useCommand, type Command } from '@chalkpost/api-client';
import { counted } from '@chalkpost/contract';
import { useShell } from '@chalkpost/shell-contract';

/** Saves quick homework to the library, with the corrections that it has had. */
export function useKeep(assignmentId: string): Command<undefined> {
  const { notify } = useShell();
  const params = { path: { id: assignmentId } };
  return useCommand(
    async (_: undefined, headers) => {
      const { attachments } = await answer(api.GET('/assignments/{id}', { params }));
      await answer(api.POST('/assignments/{id}/keep', { params, headers }));
      return attachments.filter(({ removed }) => removed).length;
    },
    {
      onSuccess: (removed) =>
        notify({
          tone: 'success',
          message: removed
            ? `Saved to the library, without ${counted(removed, 'file')} that had been removed from the storage`
            : 'Saved to the library',
        }),
      onError: ({ message }) =>
        notify({ tone: 'error', message: `Failed to save to the library. ${message}` }),
    },
  );
}
