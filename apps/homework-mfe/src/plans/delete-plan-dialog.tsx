import { api, type HomeworkPlan } from '@chalkpost/api-client';
import { Alert, ConfirmDialog } from '@chalkpost/ui';
import type { ReactNode } from 'react';

interface DeletePlanDialogProps {
  plan: HomeworkPlan;
  onClose: () => void;
}

export function DeletePlanDialog({ plan: { id, name, status }, onClose }: DeletePlanDialogProps): ReactNode {
  return (
    <ConfirmDialog
      title="Delete Plan"
      question={`Are you sure you want to delete "${name}"? Its homework stays in your list.`}
      confirmLabel="Delete"
      send={() => api.DELETE('/plans/{id}', { params: { path: { id } } })}
      failure="Failed to delete the plan"
      done={{ message: 'Plan deleted' }}
      onClose={onClose}
    >
      {status === 'active' && (
        <Alert tone="warning">Where it is already running, it goes on until you cancel it there.</Alert>
      )}
    </ConfirmDialog>
  );
}
