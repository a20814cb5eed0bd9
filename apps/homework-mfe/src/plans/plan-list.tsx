import { ButtonLink, Card, CardGrid, EmptyState, Paged, Section, Stack } from '@chalkpost/ui';
import { ListOrdered, Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { ItemOverlay } from '../item-overlay';
import { RunList } from '../runs/run-list';
import { AssignPlanDialog } from './assign-plan-dialog';
import { DeletePlanDialog } from './delete-plan-dialog';
import { planAddress } from './plan-addresses';
import { PlanCard } from './plan-card';
import { usePlans } from './requests';
import { usePlan } from './use-plan';

export function PlanList(): ReactNode {
  const query = usePlans();
  const lookup = { listed: query.data?.items, useItem: usePlan, failure: 'Failed to fetch the plan' };
  const empty = (
    <Card>
      <EmptyState
        icon={ListOrdered}
        title="No plans yet"
        description="A plan sends a sequence of homework, week by week or as students hand in."
      >
        <ButtonLink to={planAddress()} icon={Plus}>
          Create Homework Plan
        </ButtonLink>
      </EmptyState>
    </Card>
  );

  return (
    <Stack gap={6}>
      <Paged query={query} loading="Loading plans..." failure="Failed to fetch plans" empty={empty}>
        {(plans) => (
          <CardGrid>
            {plans.map((plan) => (
              <PlanCard key={plan.id} plan={plan} />
            ))}
          </CardGrid>
        )}
      </Paged>
      <Section title="Running Plans and Repeats" flush>
        <RunList filter={{ active: true }} />
      </Section>
      <ItemOverlay name="assignPlan" title="Assign Plan" {...lookup}>
        {(plan, close) => <AssignPlanDialog plan={plan} onClose={close} />}
      </ItemOverlay>
      <ItemOverlay name="deletePlan" title="Delete Plan" {...lookup}>
        {(plan, close) => <DeletePlanDialog plan={plan} onClose={close} />}
      </ItemOverlay>
    </Stack>
  );
}
