import type { Person } from '@chalkpost/api-client';
import { useOverlay, type MenuItem } from '@chalkpost/ui';
import { Archive, ArchiveRestore, Download, Eraser, Merge, Pencil, Trash2 } from 'lucide-react';
import { useRestore } from '../archive/use-restore';
import { usePersonExport } from '../privacy/use-person-export';

/** Its items open the dialogs of `PersonOverlays`. */
export function usePersonMenu(person: Person, editLabel = 'Edit Name'): MenuItem[] {
  const { id, fullName, archivedAt } = person;
  const editing = useOverlay('edit');
  const merging = useOverlay('merge');
  const archiving = useOverlay('archive');
  const deleting = useOverlay('delete');
  const erasing = useOverlay('erase');
  const choosingExport = useOverlay('export');
  const exporting = usePersonExport(person);
  const restore = useRestore('people');
  const startExport = person.notes ? () => choosingExport.open({ export: id }) : exporting.start;
  return [
    { label: editLabel, icon: Pencil, onSelect: () => editing.open({ edit: id }) },
    { label: 'Merge', icon: Merge, onSelect: () => merging.open({ merge: id }) },
    { label: 'Export Data', icon: Download, onSelect: startExport },
    archivedAt
      ? { label: 'Restore', icon: ArchiveRestore, onSelect: () => restore.run([id], [fullName]) }
      : { label: 'Archive', icon: Archive, onSelect: () => archiving.open({ archive: id }) },
    { label: 'Delete', icon: Trash2, danger: true, onSelect: () => deleting.open({ delete: id }) },
    { label: 'Erase', icon: Eraser, danger: true, onSelect: () => erasing.open({ erase: id }) },
  ];
}
