import { api, type Group } from '@chalkpost/api-client';
import { Alert, ConfirmDialog, isGone } from '@chalkpost/ui';
import type { ReactNode } from 'react';
import { groups } from '../address/subjects';

interface DeleteGroupDialogProps {
  group: Group;
  onClose: () => void;
  onDone?: () => void;
}

export function DeleteGroupDialog({ group, onClose, onDone }: DeleteGroupDialogProps): ReactNode {
  const send = () =>
    api.DELETE('/groups/{id}', { params: { path: { id: group.id } } }).catch((cause: Error) => {
      throw isGone(cause) ? new Error(groups.gone, { cause }) : cause;
    });

  return (
    <ConfirmDialog
      title="Delete Group"
      question={`Are you sure you want to delete "${group.name}"? This action cannot be undone.`}
      confirmLabel="Delete"
      send={send}
      failure="Failed to delete group"
      done={{ message: 'Group deleted successfully' }}
      onClose={onClose}
      onDone={onDone}
    >
      <Alert tone="info">
        Its members stay in People, its marks stay in the Gradebook, and sent homework stays open. Anything
        scheduled for it is canceled, and its plans and repeats end.
      </Alert>
    </ConfirmDialog>
  );
}
