import { useCurrentPlan } from '@chalkpost/api-client';
import { Badge } from '@chalkpost/ui';
import type { ReactNode } from 'react';

export function PlanBadge(): ReactNode {
  const plan = useCurrentPlan()?.plan;
  return plan && <Badge tone={plan.priceCents > 0 ? 'success' : 'neutral'}>{plan.name}</Badge>;
}
