import { api, useCommand, useGroups } from '@chalkpost/api-client';
import { useShell } from '@chalkpost/shell-contract';
import { counted, Dialog, useDraft, useReported } from '@chalkpost/ui';
import type { ReactNode } from 'react';
import { useWatch } from 'react-hook-form';
import { ChipPicker, type Chip } from '../forms/chip-picker';
import { DraftForm } from '../forms/draft-form';
import { OpenHomeworkOffer } from '../members/open-homework-offer';
import { GuardianField } from './guardian-field';
import {
  blankPerson,
  ExternalIdField,
  NameAndEmailFields,
  NotesField,
  trimmedPerson,
  type PersonValues,
} from './person-fields';

const blank: PersonValues & { groups: Chip[]; sendOpenHomework: boolean } = {
  ...blankPerson,
  groups: [],
  sendOpenHomework: false,
};

export function AddPersonDialog({ onClose }: { onClose: () => void }): ReactNode {
  const { notify } = useShell();
  const reported = useReported();
  const draft = useDraft('person:new', blank);
  const groupIds = useWatch({ control: draft.form.control, name: 'groups' }).map(({ id }) => id);
  const add = useCommand(
    (body: PersonValues & { groupIds: string[]; sendOpenHomework: boolean }, headers) =>
      reported('Failed to save member', api.POST('/people', { body, headers })),
    {
      draftName: draft.storageName,
      onSuccess: (_, { groupIds: { length } }) => {
        draft.confirm();
        const joined = length > 0 ? ` and added to ${counted(length, 'group')}` : '';
        notify({ tone: 'success', message: `Member added successfully${joined}` });
        onClose();
      },
    },
  );

  return (
    <Dialog
      title="Add Person"
      description="They get their homework by email, and need no account."
      onClose={onClose}
    >
      <DraftForm
        draft={draft}
        submitLabel="Add Person"
        command={add}
        onSubmit={(values) =>
          add.run({ ...trimmedPerson(values), groupIds, sendOpenHomework: values.sendOpenHomework })
        }
        onClose={onClose}
      >
        <NameAndEmailFields />
        <GuardianField />
        <ExternalIdField />
        <ChipPicker
          name="groups"
          label="Assign to Group(s)"
          noun="groups"
          failure="Failed to load groups"
          useItems={useGroups}
          describe={({ name }) => ({ name })}
        />
        <OpenHomeworkOffer groupIds={groupIds} {...draft.form.register('sendOpenHomework')} />
        <NotesField />
      </DraftForm>
    </Dialog>
  );
}
