import { api, useCommand, type Person } from '@chalkpost/api-client';
import { useShell } from '@chalkpost/shell-contract';
import { Alert, Dialog, DialogForm } from '@chalkpost/ui';
import type { ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { NameAndEmailFields, NotesField, trimmedPerson, type PersonValues } from './person-fields';

export function EditPersonDialog({ person, onClose }: { person: Person; onClose: () => void }): ReactNode {
  const { notify } = useShell();
  const { id, fullName, email, notes } = person;
  const form = useForm<PersonValues>({ defaultValues: { fullName, email, notes: notes ?? '' } });
  const save = useCommand(
    (body: PersonValues) => api.PATCH('/people/{id}', { params: { path: { id } }, body }),
    {
      onSuccess: (_, saved) => {
        notify({ tone: 'success', message: `${saved.fullName} has been updated` });
        onClose();
      },
    },
  );

  return (
    <Dialog title="Edit Student" onClose={onClose}>
      <DialogForm
        submitLabel="Save Changes"
        command={save}
        onSubmit={form.handleSubmit((values) => save.run(trimmedPerson(values)))}
        onCancel={onClose}
      >
        <NameAndEmailFields form={form} />
        {form.formState.dirtyFields.email && person.assignmentCount > 0 && (
          <Alert tone="info">Links that were sent to the old address will stop working.</Alert>
        )}
        <NotesField form={form} />
      </DialogForm>
    </Dialog>
  );
}
