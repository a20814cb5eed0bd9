import { answer, api } from '@chalkpost/api-client';
import { Badge, Columns, Loaded, Page, Section, Stack } from '@chalkpost/ui';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { PlanCard } from './plan-card';
import { Usage } from './usage';

export function AccountPage(): ReactNode {
  const billing = useQuery({ queryKey: ['/billing'], queryFn: () => answer(api.GET('/billing')) });
  return (
    <Page title="Account & Billing" subtitle="Your plan, and what you have used">
      <Loaded query={billing} failure="Failed to load your account">
        {({ enabled, usage, plans }) => (
          <>
            {!enabled && (
              <Section title="Current Subscription" action={<Badge>Free</Badge>}>
                <p>Billing is off on this installation. Nothing is limited, and there is nothing to pay.</p>
              </Section>
            )}
            <Usage usage={usage} />
            <Stack gap={3}>
              <h2>{enabled ? 'Plans' : 'Plans that apply when billing is on'}</h2>
              <Columns>
                {plans.map((plan) => (
                  <PlanCard key={plan.id} plan={plan} />
                ))}
              </Columns>
            </Stack>
          </>
        )}
      </Loaded>
    </Page>
  );
}
