import { api, type Person } from '@chalkpost/api-client';
import { useShell } from '@chalkpost/shell-contract';
import { useMutation } from '@tanstack/react-query';
import { saveFile } from '../save-file';

export type Named = Pick<Person, 'id' | 'fullName'>;

interface Options {
  includeNotes?: boolean;
  onSaved?: () => void;
}

/** It fetches the file itself, so that the teacher hears of a failure before they erase. */
export function usePersonExport(
  { id, fullName }: Named,
  { includeNotes, onSaved }: Options = {},
): { start: () => void; isPending: boolean } {
  const { notify } = useShell();
  const { mutate, isPending } = useMutation({
    async mutationFn() {
      const { data } = await api.GET('/people/{id}/export', {
        params: { path: { id }, query: { includeNotes } },
        parseAs: 'blob',
      });
      if (data) saveFile(data, `${fullName}.zip`);
    },
    onSuccess: onSaved,
    onError: ({ message }) => notify({ tone: 'error', title: 'The export failed', message }),
  });
  return { start: () => mutate(), isPending };
}
