import type { Group } from '@chalkpost/api-client';
import { Found, lazyDialog, useOverlay } from '@chalkpost/ui';
import type { ReactNode } from 'react';
import { groups } from '../address/subjects';
import { useUncovered } from '../address/use-uncovered';

const CreateGroupDialog = lazyDialog(() => import('./create-group-dialog'), 'CreateGroupDialog');
const EditGroupDialog = lazyDialog(() => import('./edit-group-dialog'), 'EditGroupDialog');
const DeleteGroupDialog = lazyDialog(() => import('./delete-group-dialog'), 'DeleteGroupDialog');
const MembersDialog = lazyDialog(() => import('../members/members-dialog'), 'MembersDialog');
const GroupProfile = lazyDialog(() => import('../profile/group-profile'), 'GroupProfile');

/** The dialogs that the URL opens over the list of groups. */
export function GroupOverlays({ listed }: { listed: Group[] | undefined }): ReactNode {
  const creating = useOverlay('new');
  const editing = useOverlay('edit');
  const deleting = useOverlay('delete');
  const members = useOverlay('members', 'member', 'add', 'remove');
  const profile = useOverlay('group', 'cancel');
  const uncovered = useUncovered();
  const named = (id: string) => ({ kind: groups, id, listed: listed?.find((group) => group.id === id) });

  const dialogs = (
    <>
      {creating.values.new !== undefined && <CreateGroupDialog onClose={creating.close} />}
      {editing.values.edit && (
        <Found {...named(editing.values.edit)} title="Edit Group" onClose={editing.close}>
          {(group) => <EditGroupDialog key={group.id} group={group} onClose={editing.close} />}
        </Found>
      )}
      {deleting.values.delete && (
        <Found {...named(deleting.values.delete)} once title="Delete Group" onClose={deleting.close}>
          {(group) => <DeleteGroupDialog key={group.id} group={group} onClose={deleting.close} />}
        </Found>
      )}
      {members.values.members && (
        <Found {...named(members.values.members)} title="Members" onClose={members.close}>
          {(group) => <MembersDialog key={group.id} group={group} onClose={members.close} />}
        </Found>
      )}
    </>
  );

  const id = profile.values.group;
  if (!id || !uncovered) return dialogs;
  return (
    <GroupProfile key={id} id={id} onClose={profile.close}>
      {dialogs}
    </GroupProfile>
  );
}
