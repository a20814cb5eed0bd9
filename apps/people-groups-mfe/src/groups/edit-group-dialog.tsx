import { api, versioned, type Group } from '@chalkpost/api-client';
import { useShell } from '@chalkpost/shell-contract';
import { Dialog, joinTexts, useDraft, useEdit, type EditFields } from '@chalkpost/ui';
import type { ReactNode } from 'react';
import { useWatch } from 'react-hook-form';
import { DraftForm } from '../forms/draft-form';
import { GroupFields, type GroupValues } from './group-fields';

const fields: EditFields<GroupValues> = {
  name: { label: 'Name' },
  description: { label: 'Description', join: joinTexts },
};

function groupValues({ name, description }: Group): GroupValues {
  return { name, description: description ?? '' };
}

export function EditGroupDialog({ group, onClose }: { group: Group; onClose: () => void }): ReactNode {
  const params = { path: { id: group.id } };
  const { notify } = useShell();
  const draft = useDraft(`group:${group.id}`, groupValues(group));
  const name = useWatch({ control: draft.form.control, name: 'name' }).trim();
  const save = useEdit(draft, {
    fields,
    read: () => versioned(api.GET('/groups/{id}', { params }), groupValues),
    write: ({ changes }, headers) => api.PATCH('/groups/{id}', { params, headers, body: changes }),
    onSaved: () => {
      notify({ tone: 'success', message: 'Group updated successfully' });
      onClose();
    },
    onError: () => notify({ tone: 'error', message: 'Failed to update group' }),
  });

  return (
    <Dialog title="Edit Group" onClose={onClose}>
      <DraftForm
        draft={draft}
        submitLabel="Save Changes"
        incomplete={!name}
        command={save}
        onSubmit={save.run}
        onClose={onClose}
      >
        <GroupFields />
      </DraftForm>
    </Dialog>
  );
}
