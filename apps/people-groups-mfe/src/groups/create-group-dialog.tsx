import { answer, api, useCommand } from '@chalkpost/api-client';
import { counted, groupAddress } from '@chalkpost/contract';
import { useShell } from '@chalkpost/shell-contract';
import { Button, ButtonLink, Dialog, useDraft, useReported } from '@chalkpost/ui';
import type { ReactNode } from 'react';
import { useWatch } from 'react-hook-form';
import { ChipPicker, type Chip } from '../forms/chip-picker';
import { DuplicateQuestion } from '../forms/duplicate-question';
import { DraftForm } from '../forms/draft-form';
import { useDuplicateCheck } from '../forms/use-duplicate-check';
import { usePeople } from '../people/requests';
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

  const check = useDuplicateCheck(
    name,
    (typed) => reported('Failed to create group', groupsLike(typed)),
    createAsTyped,
  );
  const duplicates = check.found.map((group) => `${group.name} (${counted(group.memberCount, 'member')})`);

  function createAsTyped() {
    const { description, members } = draft.form.getValues();
    create.run({ name, description, memberIds: members.map(({ id }) => id) });
  }

  return (
    <Dialog title="Create New Group" onClose={onClose}>
      <DraftForm
        draft={draft}
        submitLabel="Create Group"
        incomplete={!name}
        command={{ isPending: check.isPending || create.isPending, error: check.error ?? create.error }}
        onSubmit={check.run}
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
        {duplicates.length > 0 && (
          <DuplicateQuestion
            question={`You already have ${new Intl.ListFormat('en').format(duplicates)}. Is this another group?`}
          >
            {check.found.map((group) => (
              <ButtonLink key={group.id} size="small" to={groupAddress(group.id)}>
                Open {group.name}
              </ButtonLink>
            ))}
            <Button size="small" onClick={createAsTyped}>
              Create Another Group
            </Button>
          </DuplicateQuestion>
        )}
      </DraftForm>
    </Dialog>
  );
}

async function groupsLike(name: string) {
  return (await answer(api.GET('/groups/similar', { params: { query: { name } } }))).items;
}
