import { api, type Run } from '@chalkpost/api-client';
import { ConfirmDialog } from '@chalkpost/ui';
import type { ReactNode } from 'react';

export interface RunDialogProps {
  run: Run;
  onClose: () => void;
}

export function PauseDialog({ run, onClose }: RunDialogProps): ReactNode {
  return (
    <ConfirmDialog
      title={`Pause ${kindOf(run)}`}
      question="No further homework is sent until you resume. What was already sent stays open, with its reminders."
      confirmLabel="Pause"
      harmless
      send={(headers) => api.POST('/runs/{id}/pause', { params: { path: { id: run.id } }, headers })}
      done={{ message: `${kindOf(run)} paused` }}
      onClose={onClose}
    />
  );
}

export function ResumeDialog({ run, onClose }: RunDialogProps): ReactNode {
  return (
    <ConfirmDialog
      title={`Resume ${kindOf(run)}`}
      question={
        run.weekdays
          ? 'Days that passed during the pause are skipped.'
          : 'If a step’s day passed during the pause, the plan goes on from today, with the same gaps.'
      }
      confirmLabel="Resume"
      harmless
      send={(headers) => api.POST('/runs/{id}/resume', { params: { path: { id: run.id } }, headers })}
      done={{ message: `${kindOf(run)} resumed` }}
      onClose={onClose}
    />
  );
}

export function CancelRunDialog({ run, onClose }: RunDialogProps): ReactNode {
  return (
    <ConfirmDialog
      title={`Cancel ${kindOf(run)}`}
      question="No further homework is sent, and this cannot be undone. What was already sent stays open."
      confirmLabel={`Cancel ${kindOf(run)}`}
      cancelLabel="Keep It"
      send={(headers) => api.POST('/runs/{id}/cancel', { params: { path: { id: run.id } }, headers })}
      done={{ message: `${kindOf(run)} canceled` }}
      onClose={onClose}
    />
  );
}

function kindOf({ weekdays }: Run) {
  return weekdays ? 'Repeat' : 'Plan';
}
