import { api, useCommand, type Group } from '@chalkpost/api-client';
import { useShell } from '@chalkpost/shell-contract';
import { Dialog, useDraft, useReported } from '@chalkpost/ui';
import { useState, type ReactNode } from 'react';
import { useWatch } from 'react-hook-form';
import { changes } from '../forms/changes';
import { DraftForm } from '../forms/draft-form';
import { GroupFields, type GroupValues } from './group-fields';

export function EditGroupDialog({ group, onClose }: { group: Group; onClose: () => void }): ReactNode {
  const { id } = group;
  const { notify } = useShell();
  const reported = useReported();
  const [saved] = useState<GroupValues>({ name: group.name, description: group.description ?? '' });
  const draft = useDraft(`group:${id}`, saved);
  const name = useWatch({ control: draft.form.control, name: 'name' }).trim();
  const save = useCommand(
    (body: Partial<GroupValues>) =>
      reported('Failed to update group', api.PATCH('/groups/{id}', { params: { path: { id } }, body })),
    {
      onSuccess: () => {
        draft.confirm();
        notify({ tone: 'success', message: 'Group updated successfully' });
        onClose();
      },
    },
  );

  return (
    <Dialog title="Edit Group" onClose={onClose}>
      <DraftForm
        draft={draft}
        submitLabel="Save Changes"
        incomplete={!name}
        command={save}
        onSubmit={({ description }) => save.run(changes(saved, { name, description }))}
        onClose={onClose}
      >
        <GroupFields />
      </DraftForm>
    </Dialog>
  );
}
