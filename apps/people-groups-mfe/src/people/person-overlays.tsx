import type { Person } from '@chalkpost/api-client';
import { personAddress } from '@chalkpost/contract';
import { Found, lazyDialog, useOverlay } from '@chalkpost/ui';
import type { ReactNode } from 'react';
import { people } from '../address/subjects';

const AddPersonDialog = lazyDialog(() => import('./add-person-dialog'), 'AddPersonDialog');
const EditPersonDialog = lazyDialog(() => import('./edit-person-dialog'), 'EditPersonDialog');
const MergePeopleDialog = lazyDialog(() => import('./merge-people-dialog'), 'MergePeopleDialog');
const DeletePersonDialog = lazyDialog(() => import('./delete-person-dialog'), 'DeletePersonDialog');
const ErasePersonDialog = lazyDialog(() => import('../privacy/erase-person-dialog'), 'ErasePersonDialog');
const ExportPersonDialog = lazyDialog(() => import('../privacy/export-person-dialog'), 'ExportPersonDialog');
const ArchiveDialog = lazyDialog(() => import('../archive/archive-dialog'), 'ArchiveDialog');

interface PersonOverlaysProps {
  listed: Person[] | undefined;
  /** On a person's page: they have been deleted or merged, and this is where to go. */
  onGone?: (next: string) => void;
}

/** The dialogs that the URL opens over the list of people, or over one person's page. */
export function PersonOverlays({ listed, onGone }: PersonOverlaysProps): ReactNode {
  const adding = useOverlay('new');
  const editing = useOverlay('edit');
  const merging = useOverlay('merge');
  const deleting = useOverlay('delete');
  const erasing = useOverlay('erase');
  const exporting = useOverlay('export');
  const archiving = useOverlay('archive');
  const toList = onGone && (() => onGone('/people'));
  const toKept = onGone && ((keptId: string) => onGone(personAddress(keptId)));
  const named = (id: string) => ({ kind: people, id, listed: listed?.find((person) => person.id === id) });

  return (
    <>
      {adding.values.new !== undefined && <AddPersonDialog onClose={adding.close} />}
      {editing.values.edit && (
        <Found {...named(editing.values.edit)} title="Edit Student" onClose={editing.close}>
          {(person) => <EditPersonDialog key={person.id} person={person} onClose={editing.close} />}
        </Found>
      )}
      {merging.values.merge && (
        <Found {...named(merging.values.merge)} once title="Merge Students" onClose={merging.close}>
          {(person) => (
            <MergePeopleDialog
              key={person.id}
              person={person}
              onClose={merging.close}
              onMergedInto={toKept}
            />
          )}
        </Found>
      )}
      {archiving.values.archive && (
        <Found {...named(archiving.values.archive)} once title="Archive Student" onClose={archiving.close}>
          {({ id, fullName }) => (
            <ArchiveDialog key={id} kind="people" ids={[id]} names={[fullName]} onClose={archiving.close} />
          )}
        </Found>
      )}
      {deleting.values.delete && (
        <Found {...named(deleting.values.delete)} once title="Delete Student" onClose={deleting.close}>
          {(person) => (
            <DeletePersonDialog key={person.id} person={person} onClose={deleting.close} onDone={toList} />
          )}
        </Found>
      )}
      {erasing.values.erase && (
        <Found {...named(erasing.values.erase)} once title="Erase Student" onClose={erasing.close}>
          {(person) => (
            <ErasePersonDialog key={person.id} person={person} onClose={erasing.close} onDone={toList} />
          )}
        </Found>
      )}
      {exporting.values.export && (
        <Found {...named(exporting.values.export)} once title="Export Data" onClose={exporting.close}>
          {(person) => <ExportPersonDialog key={person.id} person={person} onClose={exporting.close} />}
        </Found>
      )}
    </>
  );
}
