import type { Group } from '@chalkpost/api-client';
import { useOverlay, type MenuItem } from '@chalkpost/ui';
import { ArrowRightLeft } from 'lucide-react';

/** Opens a dialog of `GroupOverlays`. Nothing, if the group has nobody who can be moved. */
export function useMoveStudents({ id, memberCount, archivedAt }: Group): MenuItem | undefined {
  const moving = useOverlay('move-students');
  if (memberCount === 0 || archivedAt) return undefined;
  return {
    label: 'Move Students',
    icon: ArrowRightLeft,
    onSelect: () => moving.open({ 'move-students': id }),
  };
}
