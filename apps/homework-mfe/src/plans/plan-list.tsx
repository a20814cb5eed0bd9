import { usePlans } from '@chalkpost/api-client';
import { ButtonLink, Card, CardGrid, EmptyState, Paged, RunList, Section, Stack } from '@chalkpost/ui';
import { ListOrdered, Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { AssignPlanDialog } from './assign-plan-dialog';
import { DeletePlanDialog } from './delete-plan-dialog';
import { planAddress } from './plan-addresses';
import { PlanCard } from './plan-card';
import { PlanOverlay } from './plan-overlay';

export function PlanList(): ReactNode {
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
      <Paged query={usePlans()} loading="Loading plans..." failure="Failed to fetch plans" empty={empty}>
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
      <PlanOverlay name="assignPlan" title="Assign Plan" dialog={AssignPlanDialog} />
      <PlanOverlay name="deletePlan" title="Delete Plan" dialog={DeletePlanDialog} />
    </Stack>
  );
}
