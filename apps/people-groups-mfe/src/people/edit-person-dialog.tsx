import { api, useCommand, type Person } from '@chalkpost/api-client';
import { useShell } from '@chalkpost/shell-contract';
import { Alert, Dialog, DialogForm } from '@chalkpost/ui';
import type { ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { GuardianField } from './guardian-field';
import { NameAndEmailFields, NotesField, trimmedPerson, type PersonValues } from './person-fields';

export function EditPersonDialog({ person, onClose }: { person: Person; onClose: () => void }): ReactNode {
  const { notify } = useShell();
  const { id, fullName, email, guardianEmail, notes } = person;
  const form = useForm<PersonValues>({
    defaultValues: { fullName, email, guardianEmail: guardianEmail ?? '', notes: notes ?? '' },
  });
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
        <GuardianField form={form} unsubscribed={person.guardianUnsubscribed} />
        <NotesField form={form} />
      </DialogForm>
    </Dialog>
  );
}
