import type { Person } from '@chalkpost/api-client';
import { Found, lazyDialog, useOverlay } from '@chalkpost/ui';
import type { ReactNode } from 'react';
import { people } from '../address/subjects';
import { useUncovered } from '../address/use-uncovered';

const AddPersonDialog = lazyDialog(() => import('./add-person-dialog'), 'AddPersonDialog');
const EditPersonDialog = lazyDialog(() => import('./edit-person-dialog'), 'EditPersonDialog');
const MergePeopleDialog = lazyDialog(() => import('./merge-people-dialog'), 'MergePeopleDialog');
const DeletePersonDialog = lazyDialog(() => import('./delete-person-dialog'), 'DeletePersonDialog');
const ErasePersonDialog = lazyDialog(() => import('../privacy/erase-person-dialog'), 'ErasePersonDialog');
const ExportPersonDialog = lazyDialog(() => import('../privacy/export-person-dialog'), 'ExportPersonDialog');
const PersonProfile = lazyDialog(() => import('../profile/person-profile'), 'PersonProfile');

/** The dialogs that the URL opens over the list of people. */
export function PersonOverlays({ listed }: { listed: Person[] | undefined }): ReactNode {
  const adding = useOverlay('new');
  const editing = useOverlay('edit');
  const merging = useOverlay('merge');
  const deleting = useOverlay('delete');
  const erasing = useOverlay('erase');
  const exporting = useOverlay('export');
  const profile = useOverlay('person', 'cancel', 'replace-links');
  const uncovered = useUncovered();
  const named = (id: string) => ({ kind: people, id, listed: listed?.find((person) => person.id === id) });

  const dialogs = (
    <>
      {adding.values.new !== undefined && <AddPersonDialog onClose={adding.close} />}
      {editing.values.edit && (
        <Found {...named(editing.values.edit)} title="Edit Student" onClose={editing.close}>
          {(person) => <EditPersonDialog key={person.id} person={person} onClose={editing.close} />}
        </Found>
      )}
      {merging.values.merge && (
        <Found {...named(merging.values.merge)} once title="Merge Students" onClose={merging.close}>
          {(person) => <MergePeopleDialog key={person.id} person={person} onClose={merging.close} />}
        </Found>
      )}
      {deleting.values.delete && (
        <Found {...named(deleting.values.delete)} once title="Delete Student" onClose={deleting.close}>
          {(person) => <DeletePersonDialog key={person.id} person={person} onClose={deleting.close} />}
        </Found>
      )}
      {erasing.values.erase && (
        <Found {...named(erasing.values.erase)} once title="Erase Student" onClose={erasing.close}>
          {(person) => <ErasePersonDialog key={person.id} person={person} onClose={erasing.close} />}
        </Found>
      )}
      {exporting.values.export && (
        <Found {...named(exporting.values.export)} once title="Export Data" onClose={exporting.close}>
          {(person) => <ExportPersonDialog key={person.id} person={person} onClose={exporting.close} />}
        </Found>
      )}
    </>
  );

  const id = profile.values.person;
  if (!id || !uncovered) return dialogs;
  return (
    <PersonProfile key={id} id={id} onClose={profile.close}>
      {dialogs}
    </PersonProfile>
  );
}
