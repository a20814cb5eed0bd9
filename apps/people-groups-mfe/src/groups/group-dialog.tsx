import { api, useCommand, type Group } from '@chalkpost/api-client';
import { useShell } from '@chalkpost/shell-contract';
import { Dialog, DialogForm, maxLength, requiredText, TextArea, TextField } from '@chalkpost/ui';
import type { ReactNode } from 'react';
import { useForm, useWatch } from 'react-hook-form';

type Values = Record<'name' | 'description', string>;

const creating = { title: 'Create New Group', submit: 'Create Group', done: 'Group created successfully' };
const editing = { title: 'Edit Group', submit: 'Save Changes', done: 'Group updated successfully' };

/** Edits the group, or without one creates it. */
export function GroupDialog({ group, onClose }: { group?: Group; onClose: () => void }): ReactNode {
  const { notify } = useShell();
  const words = group ? editing : creating;
  const { register, handleSubmit, formState, control } = useForm<Values>({
    defaultValues: { name: group?.name ?? '', description: group?.description ?? '' },
  });
  const name = useWatch({ control, name: 'name' }).trim();
  const save = useCommand<Values>(
    (body, headers) =>
      group
        ? api.PATCH('/groups/{id}', { params: { path: { id: group.id } }, body })
        : api.POST('/groups', { body, headers }),
    {
      onSuccess: () => {
        notify({ tone: 'success', message: words.done });
        onClose();
      },
    },
  );

  return (
    <Dialog title={words.title} onClose={onClose}>
      <DialogForm
        submitLabel={words.submit}
        incomplete={!name}
        command={save}
        onSubmit={handleSubmit(({ description }) => save.run({ name, description }))}
        onCancel={onClose}
      >
        <TextField
          label="Group Name"
          autoComplete="off"
          error={formState.errors.name}
          {...register('name', requiredText('Group name is required', maxLength.name))}
        />
        <TextArea label="Description" optional {...register('description')} />
      </DialogForm>
    </Dialog>
  );
}
