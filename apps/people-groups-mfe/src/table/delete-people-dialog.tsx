import { api, type CommandHeaders, type Person } from '@chalkpost/api-client';
import { Alert, ConfirmDialog, Muted } from '@chalkpost/ui';
import { useState, type ReactNode } from 'react';
import { outcomeOf, someNames, subjectOf } from '../archive/wording';

interface DeletePeopleProps {
  people: Person[];
  onDone: () => void;
  onClose: () => void;
}

export function DeletePeopleDialog({ onDone, onClose, ...props }: DeletePeopleProps): ReactNode {
  // A live change to the list behind must not alter who is deleted.
  const [people] = useState(props.people);
  const names = people.map(({ fullName }) => fullName);
  const body = { personIds: people.map(({ id }) => id) };
  const send = (headers: CommandHeaders) => api.POST('/people/delete', { body, headers }).then(onDone);

  return (
    <ConfirmDialog
      title={`Delete ${subjectOf('people', names.length, names)}`}
      question={`Are you sure you want to delete ${someNames(names)}? This action cannot be undone.`}
      confirmLabel="Delete"
      send={send}
      done={{ message: outcomeOf('people', names.length, names, 'deleted') }}
      onClose={onClose}
    >
      <Alert tone="warning">
        Any homework that they still owe is canceled, and they leave the gradebook. To keep their marks there,
        archive them instead.
      </Alert>
      <Muted>
        Their details and work stay on record, under Deleted on the People page, until you erase them.
      </Muted>
    </ConfirmDialog>
  );
}
