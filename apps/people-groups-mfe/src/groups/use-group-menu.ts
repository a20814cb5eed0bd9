import type { Group } from '@chalkpost/api-client';
import { useOverlay, type MenuItem } from '@chalkpost/ui';
import { Archive, ArchiveRestore, Pencil, Trash2 } from 'lucide-react';
import { useRestore } from '../archive/use-restore';

/** Its items open the dialogs of `GroupOverlays`. */
export function useGroupMenu(group: Group): MenuItem[] {
  const { id, name, archivedAt } = group;
  const editing = useOverlay('edit');
  const archiving = useOverlay('archive');
  const deleting = useOverlay('delete');
  const restore = useRestore('groups');
  return [
    { label: 'Change Name / Edit', icon: Pencil, onSelect: () => editing.open({ edit: id }) },
    archivedAt
      ? { label: 'Restore', icon: ArchiveRestore, onSelect: () => restore.run([id], [name]) }
      : { label: 'Archive', icon: Archive, onSelect: () => archiving.open({ archive: id }) },
    { label: 'Delete', icon: Trash2, danger: true, onSelect: () => deleting.open({ delete: id }) },
  ];
}
