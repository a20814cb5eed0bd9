import { api, type Assignment } from '@chalkpost/api-client';
import { counted } from '@chalkpost/contract';
import { Alert, ConfirmDialog } from '@chalkpost/ui';
import type { ReactNode } from 'react';

interface DeleteHomeworkDialogProps {
  assignment: Assignment;
  onClose: () => void;
}

export function DeleteHomeworkDialog({ assignment, onClose }: DeleteHomeworkDialogProps): ReactNode {
  const { id, title, scheduledCount, deletedAt } = assignment;
  if (deletedAt) return null;
  return (
    <ConfirmDialog
      title="Delete Homework"
      question={`Are you sure you want to delete "${title}"? Work that was already sent stays open.`}
      confirmLabel="Delete"
      send={() => api.DELETE('/assignments/{id}', { params: { path: { id } } })}
      failure="Failed to delete assignment"
      done={{ message: 'Assignment deleted successfully' }}
      onClose={onClose}
    >
      {scheduledCount > 0 && (
        <Alert tone="warning">
          It is scheduled to be sent {counted(scheduledCount, 'time')}. That will be canceled.
        </Alert>
      )}
    </ConfirmDialog>
  );
}
