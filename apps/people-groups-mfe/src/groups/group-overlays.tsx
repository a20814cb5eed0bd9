import type { Group } from '@chalkpost/api-client';
import { Found, lazyDialog, useOverlay } from '@chalkpost/ui';
import type { ReactNode } from 'react';
import { groups } from '../address/subjects';

const CreateGroupDialog = lazyDialog(() => import('./create-group-dialog'), 'CreateGroupDialog');
const EditGroupDialog = lazyDialog(() => import('./edit-group-dialog'), 'EditGroupDialog');
const DeleteGroupDialog = lazyDialog(() => import('./delete-group-dialog'), 'DeleteGroupDialog');
const MembersDialog = lazyDialog(() => import('../members/members-dialog'), 'MembersDialog');
const ArchiveDialog = lazyDialog(() => import('../archive/archive-dialog'), 'ArchiveDialog');
const NewYearDialog = lazyDialog(() => import('../archive/new-year-dialog'), 'NewYearDialog');
const MoveStudentsDialog = lazyDialog(() => import('../regroup/move-students-dialog'), 'MoveStudentsDialog');

interface GroupOverlaysProps {
  listed: Group[] | undefined;
  /** On a group's page: it has been deleted, and this is where to go. */
  onGone?: (next: string) => void;
}

/** The dialogs that the URL opens over the list of groups, or over one group's page. */
export function GroupOverlays({ listed, onGone }: GroupOverlaysProps): ReactNode {
  const creating = useOverlay('new');
  const editing = useOverlay('edit');
  const deleting = useOverlay('delete');
  const members = useOverlay('members', 'member', 'add', 'remove');
  const archiving = useOverlay('archive');
  const newYear = useOverlay('new-year');
  const moving = useOverlay('move-students');
  const toList = onGone && (() => onGone('/groups'));
  const named = (id: string) => ({ kind: groups, id, listed: listed?.find((group) => group.id === id) });

  return (
    <>
      {creating.values.new !== undefined && <CreateGroupDialog onClose={creating.close} />}
      {editing.values.edit && (
        <Found {...named(editing.values.edit)} title="Edit Group" onClose={editing.close}>
          {(group) => <EditGroupDialog key={group.id} group={group} onClose={editing.close} />}
        </Found>
      )}
      {newYear.values['new-year'] !== undefined && <NewYearDialog onClose={newYear.close} />}
      {archiving.values.archive && (
        <Found {...named(archiving.values.archive)} once title="Archive Group" onClose={archiving.close}>
          {({ id, name }) => (
            <ArchiveDialog key={id} kind="groups" ids={[id]} names={[name]} onClose={archiving.close} />
          )}
        </Found>
      )}
      {deleting.values.delete && (
        <Found {...named(deleting.values.delete)} once title="Delete Group" onClose={deleting.close}>
          {(group) => (
            <DeleteGroupDialog key={group.id} group={group} onClose={deleting.close} onDone={toList} />
          )}
        </Found>
      )}
      {moving.values['move-students'] && (
        <Found {...named(moving.values['move-students'])} once title="Move Students" onClose={moving.close}>
          {(group) => <MoveStudentsDialog key={group.id} group={group} onClose={moving.close} />}
        </Found>
      )}
      {members.values.members && (
        <Found {...named(members.values.members)} title="Members" onClose={members.close}>
          {(group) => <MembersDialog key={group.id} group={group} onClose={members.close} />}
        </Found>
      )}
    </>
  );
}
