import { api, useCommand } from '@chalkpost/api-client';
import { useShell } from '@chalkpost/shell-contract';
import { counted, Dialog, DialogForm } from '@chalkpost/ui';
import { useState, type ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { GroupChips } from './group-chips';
import { GuardianField } from './guardian-field';
import {
  blankPerson,
  NameAndEmailFields,
  NotesField,
  trimmedPerson,
  type PersonValues,
} from './person-fields';

export function AddPersonDialog({ onClose }: { onClose: () => void }): ReactNode {
  const { notify } = useShell();
  const form = useForm({ defaultValues: blankPerson });
  const [groupIds, setGroupIds] = useState<string[]>([]);
  const add = useCommand(
    (body: PersonValues & { groupIds: string[] }, headers) => api.POST('/people', { body, headers }),
    {
      onSuccess: (_, { groupIds: { length } }) => {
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
      <DialogForm
        submitLabel="Add Person"
        command={add}
        onSubmit={form.handleSubmit((values) => add.run({ ...trimmedPerson(values), groupIds }))}
        onCancel={onClose}
      >
        <NameAndEmailFields form={form} />
        <GuardianField form={form} />
        <GroupChips chosen={groupIds} onChange={setGroupIds} />
        <NotesField form={form} />
      </DialogForm>
    </Dialog>
  );
}
