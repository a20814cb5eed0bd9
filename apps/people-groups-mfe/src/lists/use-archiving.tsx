import { lazyDialog, type MenuItem } from '@chalkpost/ui';
import { Archive, ArchiveRestore } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { RosterKind } from '../archive/requests';
import { useRestore } from '../archive/use-restore';

const ArchiveDialog = lazyDialog(() => import('../archive/archive-dialog'), 'ArchiveDialog');

interface Archivable {
  id: string;
  name: string;
  archivedAt: string | null;
}

interface Archiving {
  /** Archive, or Restore for those that are archived. */
  action: MenuItem;
  isPending: boolean;
  dialog: ReactNode;
}

export function useArchiving(kind: RosterKind, subjects: Archivable[], onDone?: () => void): Archiving {
  const [asking, setAsking] = useState(false);
  const restore = useRestore(kind, onDone);
  const [ids, names] = [subjects.map(({ id }) => id), subjects.map(({ name }) => name)];
  return {
    action: subjects.some(({ archivedAt }) => archivedAt)
      ? { label: 'Restore', icon: ArchiveRestore, onSelect: () => restore.run(ids, names) }
      : { label: 'Archive', icon: Archive, onSelect: () => setAsking(true) },
    isPending: restore.isPending,
    dialog: asking && (
      <ArchiveDialog kind={kind} ids={ids} names={names} onDone={onDone} onClose={() => setAsking(false)} />
    ),
  };
}
