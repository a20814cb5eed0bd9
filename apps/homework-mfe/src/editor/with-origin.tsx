import { Loading, onDemand } from '@chalkpost/ui';
import type { ReactNode } from 'react';
import { useSearchParams } from 'react-router';
import { backToHomework } from '../back-to-homework';
import { RoutedPlan } from '../plans/routed-plan';
import type { FormOrigin } from './homework-form';

const PlanOrigin = onDemand(() => import('../plans/plan-origin'), 'PlanOrigin', <Loading />);

interface WithOriginProps {
  /** Missing for new homework. */
  assignmentId?: string;
  children: (origin: FormOrigin) => ReactNode;
}

/** The homework form is reached from the list or, with `from=create-plan`, from a plan that is being written. */
export function WithOrigin({ assignmentId, children }: WithOriginProps): ReactNode {
  const [params] = useSearchParams();
  if (params.get('from') !== 'create-plan') return children({ back: backToHomework });
  return (
    <RoutedPlan id={params.get('plan') ?? undefined}>
      {(plan) => (
        <PlanOrigin plan={plan} assignmentId={assignmentId} place={Number(params.get('item'))}>
          {children}
        </PlanOrigin>
      )}
    </RoutedPlan>
  );
}
