import { api, useCommand, usePeople } from '@chalkpost/api-client';
import { useShell } from '@chalkpost/shell-contract';
import { counted, Dialog, useDraft, useReported } from '@chalkpost/ui';
import type { ReactNode } from 'react';
import { useWatch } from 'react-hook-form';
import { ChipPicker, type Chip } from '../forms/chip-picker';
import { DraftForm } from '../forms/draft-form';
import { GroupFields, type GroupValues } from './group-fields';

const blank: GroupValues & { members: Chip[] } = { name: '', description: '', members: [] };

export function CreateGroupDialog({ onClose }: { onClose: () => void }): ReactNode {
  const { notify } = useShell();
  const reported = useReported();
  const draft = useDraft('group:new', blank);
  const name = useWatch({ control: draft.form.control, name: 'name' }).trim();
  const create = useCommand(
    (body: GroupValues & { memberIds: string[] }, headers) =>
      reported('Failed to create group', api.POST('/groups', { body, headers })),
    {
      draftName: draft.storageName,
      onSuccess: (_, { memberIds: { length } }) => {
        draft.confirm();
        const members = length > 0 ? ` with ${counted(length, 'member')}` : '';
        notify({ tone: 'success', message: `Group created successfully${members}` });
        onClose();
      },
    },
  );

  return (
    <Dialog title="Create New Group" onClose={onClose}>
      <DraftForm
        draft={draft}
        submitLabel="Create Group"
        incomplete={!name}
        command={create}
        onSubmit={({ description, members }) =>
          create.run({ name, description, memberIds: members.map(({ id }) => id) })
        }
        onClose={onClose}
      >
        <GroupFields />
        <ChipPicker
          name="members"
          label="Members"
          noun="people"
          failure="Failed to load people from database"
          useItems={usePeople}
          describe={({ fullName, email }) => ({ name: fullName, detail: email })}
        />
      </DraftForm>
    </Dialog>
  );
}
