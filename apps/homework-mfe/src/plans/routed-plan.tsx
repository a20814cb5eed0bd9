import type { HomeworkPlan } from '@chalkpost/api-client';
import type { ReactNode } from 'react';
import { LoadedPage } from '../loaded-page';
import { backToPlans } from './plan-addresses';
import { usePlan } from './use-plan';

interface RoutedPlanProps {
  /** Missing for a plan that has never been saved. */
  id: string | undefined;
  children: (plan: HomeworkPlan | undefined) => ReactNode;
}

export function RoutedPlan({ id, children }: RoutedPlanProps): ReactNode {
  const query = usePlan(id);
  if (!id) return children(undefined);
  return (
    <LoadedPage
      query={query}
      title="Edit Homework Plan"
      loading="Loading plan..."
      failure="Failed to fetch the plan"
      back={backToPlans}
    >
      {children}
    </LoadedPage>
  );
}
