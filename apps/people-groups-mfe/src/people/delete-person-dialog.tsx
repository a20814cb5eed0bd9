import { api, type Person } from '@chalkpost/api-client';
import { Alert, ConfirmDialog, Muted } from '@chalkpost/ui';
import type { ReactNode } from 'react';

interface DeletePersonDialogProps {
  person: Person;
  onClose: () => void;
  onDone?: () => void;
}

export function DeletePersonDialog({ person, onClose, onDone }: DeletePersonDialogProps): ReactNode {
  return (
    <ConfirmDialog
      title="Delete Student"
      question={`Are you sure you want to delete ${person.fullName}? This action cannot be undone.`}
      confirmLabel="Delete"
      send={() => api.DELETE('/people/{id}', { params: { path: { id: person.id } } })}
      failure="Failed to delete student"
      done={{ message: `${person.fullName} has been deleted` }}
      onClose={onClose}
      onDone={onDone}
    >
      {person.assignmentCount > 0 && (
        <Alert tone="warning">Any homework that they still owe is canceled.</Alert>
      )}
      <Muted>
        Their details and work stay on record, under Deleted on the People page, until you erase them.
      </Muted>
    </ConfirmDialog>
  );
}
