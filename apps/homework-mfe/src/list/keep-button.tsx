import { answer, api, useCommand } from '@chalkpost/api-client';
import { counted } from '@chalkpost/contract';
import { useShell } from '@chalkpost/shell-contract';
import { Button } from '@chalkpost/ui';
import { BookmarkPlus } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';

type KeepButtonProps = { assignmentId: string } & Pick<ComponentProps<typeof Button>, 'size' | 'variant'>;

/** Saves quick homework to the library, with the corrections that it has had. */
export function KeepButton({ assignmentId, ...look }: KeepButtonProps): ReactNode {
  const { notify } = useShell();
  const params = { path: { id: assignmentId } };
  const keep = useCommand(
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
  return (
    <Button {...look} icon={BookmarkPlus} busy={keep.isPending} onClick={() => keep.run(undefined)}>
      Save to Library
    </Button>
  );
}
