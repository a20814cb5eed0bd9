import { statusOf, useCommand } from '@chalkpost/api-client';
import { useShell } from '@chalkpost/shell-contract';
import { restore, type RosterKind } from './requests';
import { outcomeOf } from './wording';

interface Restore {
  /** With `names`, the notice about one person or group says which. */
  run: (ids: string[], names?: string[]) => void;
  isPending: boolean;
}

/** It reports a failure in a notice, since Undo runs it when its dialog has gone. */
export function useRestore(kind: RosterKind, onDone?: (ids: string[]) => void): Restore {
  const { notify, openDialog } = useShell();
  const upgrade = { label: 'Upgrade', run: () => openDialog('billing/upgrade', {}) };
  const { run, isPending } = useCommand(
    ({ ids }: { ids: string[]; names: string[] }, headers) => restore(kind, ids, headers),
    {
      repeatable: true,
      onSuccess: (_, { ids, names }) => {
        notify({ tone: 'success', message: outcomeOf(kind, ids.length, names, 'restored') });
        onDone?.(ids);
      },
      onError: (error) =>
        notify({
          tone: 'error',
          title: 'Failed to restore',
          message: error.message,
          ...(statusOf(error) === 402 && { action: upgrade }),
        }),
    },
  );
  return { run: (ids, names = []) => run({ ids, names }), isPending };
}
