import { Button } from '@chalkpost/ui';
import { BookmarkPlus } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';
import { useKeep } from './use-keep';

type KeepButtonProps = { assignmentId: string } & Pick<ComponentProps<typeof Button>, 'size' | 'variant'>;

export function KeepButton({ assignmentId, ...look }: KeepButtonProps): ReactNode {
  const keep = useKeep(assignmentId);
  return (
    <Button {...look} icon={BookmarkPlus} busy={keep.isPending} onClick={() => keep.run(undefined)}>
      Save to Library
    </Button>
  );
}
