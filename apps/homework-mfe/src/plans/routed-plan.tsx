import type { HomeworkPlan } from '@chalkpost/api-client';
import { ButtonLink, Card, Loaded, Page } from '@chalkpost/ui';
import type { ReactNode } from 'react';
import { backToPlans } from './plan-addresses';
import { usePlan } from './use-plan';

interface RoutedPlanProps {
  /** Missing for a plan that has never been saved. */
  id: string | undefined;
  children: (plan: HomeworkPlan | undefined) => ReactNode;
}

export function RoutedPlan({ id, children }: RoutedPlanProps): ReactNode {
  const query = usePlan(id);
  if (!id || query.data) return children(query.data);
  return (
    <Page title="Edit Homework Plan">
      <Card>
        <Loaded
          query={query}
          loading="Loading plan..."
          failure="Failed to fetch the plan"
          wayOut={<ButtonLink to={backToPlans.to}>{backToPlans.label}</ButtonLink>}
        >
          {children}
        </Loaded>
      </Card>
    </Page>
  );
}
