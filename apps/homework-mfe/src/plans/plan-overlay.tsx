import { usePlans, type HomeworkPlan } from '@chalkpost/api-client';
import { Dialog, ErrorState, useOverlay } from '@chalkpost/ui';
import type { ComponentType, ReactNode } from 'react';
import { usePlan } from './use-plan';

export interface PlanDialogProps {
  plan: HomeworkPlan;
  onClose: () => void;
}

interface PlanOverlayProps {
  name: 'assignPlan' | 'deletePlan';
  /** Heads the dialog that says why the plan could not be loaded. */
  title: string;
  dialog: ComponentType<PlanDialogProps>;
}

/** The dialog for `?name=ID`. That plan may be on a page of the list that is not loaded. */
export function PlanOverlay({ name, title, dialog: Found }: PlanOverlayProps): ReactNode {
  const { values, close } = useOverlay(name);
  const id = values[name];
  const listed = usePlans().data?.items;
  const near = listed?.find((plan) => plan.id === id);
  const far = usePlan(listed && !near ? id : undefined);
  const plan = near ?? far.data;

  if (plan) return <Found key={id} plan={plan} onClose={close} />;
  return (
    far.error && (
      <Dialog title={title} onClose={close}>
        <ErrorState title="Failed to fetch the plan" description={far.error.message} onRetry={far.refetch} />
      </Dialog>
    )
  );
}
