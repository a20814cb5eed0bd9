import { api, useCommand, type Person } from '@chalkpost/api-client';
import { useShell } from '@chalkpost/shell-contract';
import { Alert, Dialog, useDraft, useReported } from '@chalkpost/ui';
import { useState, type ReactNode } from 'react';
import { useWatch } from 'react-hook-form';
import { changes } from '../forms/changes';
import { DraftForm } from '../forms/draft-form';
import { GuardianField } from './guardian-field';
import {
  ExternalIdField,
  NameAndEmailFields,
  NotesField,
  trimmedPerson,
  type PersonValues,
} from './person-fields';

export function EditPersonDialog({ person, onClose }: { person: Person; onClose: () => void }): ReactNode {
  const { id, fullName, email, guardianEmail, externalId, notes } = person;
  const { notify } = useShell();
  const reported = useReported();
  const [saved] = useState<PersonValues>({
    fullName,
    email,
    guardianEmail: guardianEmail ?? '',
    externalId: externalId ?? '',
    notes: notes ?? '',
  });
  const draft = useDraft(`person:${id}`, saved);
  const moving = useWatch({ control: draft.form.control, name: 'email' }).trim() !== saved.email;
  const save = useCommand(
    (body: Partial<PersonValues>) =>
      reported('Failed to update student', api.PATCH('/people/{id}', { params: { path: { id } }, body })),
    {
      onSuccess: (_, changed) => {
        draft.confirm();
        notify({ tone: 'success', message: `${changed.fullName ?? fullName} has been updated` });
        onClose();
      },
    },
  );

  return (
    <Dialog title="Edit Student" onClose={onClose}>
      <DraftForm
        draft={draft}
        submitLabel="Save Changes"
        command={save}
        onSubmit={(values) => save.run(changes(saved, trimmedPerson(values)))}
        onClose={onClose}
      >
        <NameAndEmailFields emailHint="If you change it, their open homework is emailed again to the new address." />
        {moving && person.assignmentCount > 0 && (
          <Alert tone="info">Links that were sent to the old address will stop working.</Alert>
        )}
        <GuardianField unsubscribed={person.guardianUnsubscribed} />
        <ExternalIdField />
        <NotesField />
      </DraftForm>
    </Dialog>
  );
}
