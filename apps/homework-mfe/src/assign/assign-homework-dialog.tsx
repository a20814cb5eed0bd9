import type { Assignment } from '@chalkpost/api-client';
import { Dialog } from '@chalkpost/ui';
import type { ReactNode } from 'react';
import { usePreviewOverlay } from '../preview/use-preview-overlay';
import { useChoiceInHistory } from '../use-choice-in-history';
import { SendForm } from './send-form';
import { describeTarget, type Target } from './target';
import { TargetSteps } from './target-steps';

interface AssignHomeworkDialogProps {
  assignment: Assignment;
  onClose: () => void;
}

/** Starts from the homework, and asks for whom it is. */
export function AssignHomeworkDialog({ assignment, onClose }: AssignHomeworkDialogProps): ReactNode {
  const [target, setTarget] = useChoiceInHistory<Target>('target');
  usePreviewOverlay({ possible: target !== undefined });
  const description = target ? `${assignment.title}, for ${describeTarget(target)}` : assignment.title;

  return (
    <Dialog title="Assign Homework" description={description} onClose={onClose}>
      <TargetSteps hidden={target !== undefined} onChoose={setTarget} onClose={onClose} />
      {target && (
        <SendForm
          target={target}
          type={assignment.type}
          homework={{ assignmentId: assignment.id }}
          onBack={() => setTarget(undefined)}
          onClose={onClose}
        />
      )}
    </Dialog>
  );
}
