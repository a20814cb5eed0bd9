import { api, versioned, type Person } from '@chalkpost/api-client';
import { addressKey } from '@chalkpost/contract';
import { useShell } from '@chalkpost/shell-contract';
import { Alert, Dialog, joinTexts, useDraft, useEdit, type EditFields } from '@chalkpost/ui';
import type { ReactNode } from 'react';
import { useWatch } from 'react-hook-form';
import { DraftForm } from '../forms/draft-form';
import { GuardianField } from './guardian-field';
import { ExternalIdField, NameAndEmailFields, NotesField, type PersonValues } from './person-fields';

const fields: EditFields<PersonValues> = {
  fullName: { label: 'Name' },
  email: { label: 'Address' },
  guardianEmail: { label: 'Guardian’s address' },
  externalId: { label: 'Student ID' },
  notes: { label: 'Notes', join: joinTexts },
};

function personValues({ fullName, email, guardianEmail, externalId, notes }: Person): PersonValues {
  return {
    fullName,
    email,
    guardianEmail: guardianEmail ?? '',
    externalId: externalId ?? '',
    notes: notes ?? '',
  };
}

export function EditPersonDialog({ person, onClose }: { person: Person; onClose: () => void }): ReactNode {
  const params = { path: { id: person.id } };
  const { notify } = useShell();
  const draft = useDraft(`person:${person.id}`, personValues(person));
  const moving =
    addressKey(useWatch({ control: draft.form.control, name: 'email' }).trim()) !==
    addressKey(draft.base.email ?? '');
  const guardian = addressKey(useWatch({ control: draft.form.control, name: 'guardianEmail' }).trim());
  const guardianChanges =
    draft.base.guardianEmail !== '' && guardian !== addressKey(draft.base.guardianEmail ?? '');
  const save = useEdit(draft, {
    fields,
    read: () => versioned(api.GET('/people/{id}', { params }), personValues),
    write: ({ changes }, headers) => api.PATCH('/people/{id}', { params, headers, body: changes }),
    onSaved: ({ values }) => {
      notify({ tone: 'success', message: `${values.fullName.trim()} has been updated` });
      onClose();
    },
    onError: () => notify({ tone: 'error', message: 'Failed to update student' }),
  });

  return (
    <Dialog title="Edit Student" onClose={onClose}>
      <DraftForm
        draft={draft}
        submitLabel="Save Changes"
        command={save}
        onSubmit={save.run}
        onClose={onClose}
      >
        <NameAndEmailFields emailHint="If you change it, their open homework is emailed again to the new address, with any feedback that failed." />
        {moving && person.assignmentCount > 0 && (
          <Alert tone="info">Links that were sent to the old address will stop working.</Alert>
        )}
        <GuardianField unsubscribed={person.guardianUnsubscribed} />
        {guardianChanges && person.assignmentCount > 0 && (
          <Alert tone="info">
            The old guardian's links will stop working.
            {guardian && ' The new address gets the open homework, and any feedback that failed.'}
          </Alert>
        )}
        <ExternalIdField />
        <NotesField />
      </DraftForm>
    </Dialog>
  );
}
