import { Slot } from '@chalkpost/shell-contract';
import { Columns, Loaded, Page, Stack } from '@chalkpost/ui';
import { usePrefetchQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { PlanCard } from '../plans/plan-card';
import { SubscriptionCard } from '../subscription/subscription-card';
import { useBilling } from '../use-billing';
import { Storage, storageQuery } from './storage';
import { Usage } from './usage';

export function AccountPage(): ReactNode {
  const query = useBilling();
  usePrefetchQuery(storageQuery);
  return (
    <Page title="Account & Billing" subtitle="Your plan, and what you have used">
      <Loaded query={query} failure="Failed to load your account">
        {(billing) => (
          <>
            <SubscriptionCard billing={billing} />
            <Usage billing={billing} />
            <Storage />
            {!billing.enabled && (
              <Stack gap={3}>
                <h2>Plans that apply when billing is on</h2>
                <Columns>
                  {billing.plans
                    .filter(({ isActive }) => isActive)
                    .map((plan) => (
                      <PlanCard key={plan.id} plan={plan} />
                    ))}
                </Columns>
              </Stack>
            )}
          </>
        )}
      </Loaded>
      <Slot name="account/bottom" input={{}} />
    </Page>
  );
}
