import type { HomeworkPlan } from '@chalkpost/api-client';
import { Dialog } from '@chalkpost/ui';
import type { ReactNode } from 'react';
import { describeTarget, type Target } from '../assign/target';
import { TargetSteps } from '../assign/target-steps';
import { useChoiceInHistory } from '../use-choice-in-history';
import { StartForm } from './start-form';

interface AssignPlanDialogProps {
  plan: HomeworkPlan;
  onClose: () => void;
}

export function AssignPlanDialog({ plan, onClose }: AssignPlanDialogProps): ReactNode {
  const [target, setTarget] = useChoiceInHistory<Target>('target');
  const description = target ? `${plan.name}, for ${describeTarget(target)}` : plan.name;
  return (
    <Dialog title="Assign Plan" description={description} onClose={onClose}>
      <TargetSteps hidden={target !== undefined} onChoose={setTarget} onClose={onClose} />
      {target && (
        <StartForm plan={plan} target={target} onBack={() => setTarget(undefined)} onClose={onClose} />
      )}
    </Dialog>
  );
}
