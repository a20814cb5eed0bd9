import type { Billing } from '@chalkpost/api-client';
import type { DialogProps } from '@chalkpost/shell-contract';
import { Dialog, Loaded } from '@chalkpost/ui';
import type { ReactNode } from 'react';
import { useBilling } from '../use-billing';
import { PlanPicker } from './plan-picker';

export function UpgradeDialog({ onClose }: DialogProps<'billing/upgrade'>): ReactNode {
  const query = useBilling();
  return (
    <Dialog
      title="Choose a Plan"
      description={query.data && describe(query.data)}
      wide
      forReading
      onClose={onClose}
    >
      <Loaded query={query} failure="Failed to load the plans">
        {(billing) => <PlanPicker billing={billing} onClose={onClose} />}
      </Loaded>
    </Dialog>
  );
}

function describe({ enabled, plan }: Billing) {
  return enabled
    ? `You are on the ${plan.name} plan. Plans are paid monthly, and you can cancel at any time.`
    : 'Billing is off on this installation. No plan applies, and there is nothing to pay.';
}
