import { answer, api, statusOf, type Billing, type PricePlan } from '@chalkpost/api-client';
import { Alert, Button, Columns, EmptyState, Stack } from '@chalkpost/ui';
import { CreditCard } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { StripePageNote, useStripePage } from '../stripe-page';
import { FailedPayment } from '../subscription/failed-payment';
import { ReactivateButton } from '../subscription/reactivate-button';
import { runningSubscription } from '../subscription/running-subscription';
import { ChangePlanDialog } from './change-plan-dialog';
import { isPopular, PlanCard } from './plan-card';

/** A first price plan is bought at Checkout. A subscriber's is changed in place, since Checkout would add a second. */
export function PlanPicker({ billing, onClose }: { billing: Billing; onClose: () => void }): ReactNode {
  const [chosen, setChosen] = useState<PricePlan>();
  const checkout = useStripePage(
    (planId: string, headers) => answer(api.POST('/billing/checkout', { body: { planId }, headers })),
    (error) => (statusOf(error) ? 'Failed to create checkout session' : 'Failed to start checkout process'),
  );
  const [buying, setBuying] = useState<string>();
  const running = runningSubscription(billing);
  // The change has taken effect, perhaps because its invoice was paid in another tab.
  if (chosen && chosen.id === running?.planId) setChosen(undefined);
  const onSale = billing.plans.filter(({ priceCents, isActive }) => priceCents > 0 && isActive);

  function buy(planId: string) {
    setBuying(planId);
    checkout.open(planId);
  }

  function actionFor(plan: PricePlan) {
    if (running?.isActive && running.planId === plan.id) return <Button disabled>Current Plan</Button>;
    if (running)
      return (
        <Button disabled={running.cancelAtPeriodEnd || running.paymentFailed} onClick={() => setChosen(plan)}>
          Switch to {plan.name}
        </Button>
      );
    return (
      <Button
        variant={isPopular(plan) ? 'primary' : 'secondary'}
        busy={checkout.isPending && buying === plan.id}
        disabled={checkout.isPending && buying !== plan.id}
        onClick={() => buy(plan.id)}
      >
        Choose {plan.name}
      </Button>
    );
  }

  if (onSale.length === 0)
    return (
      <EmptyState
        icon={CreditCard}
        title="No plans are on sale"
        description="Ask support if you need more room."
      />
    );
  return (
    <Stack>
      {running?.paymentFailed && <FailedPayment subscription={running} />}
      {running?.cancelAtPeriodEnd && (
        <Alert tone="warning" action={<ReactivateButton size="small" />}>
          Your subscription is cancelled. Reactivate it before you change its plan.
        </Alert>
      )}
      {!running && <StripePageNote page={checkout} name="Checkout" />}
      <Columns>
        {onSale.map((plan) => (
          <PlanCard key={plan.id} plan={plan} action={billing.enabled && actionFor(plan)} />
        ))}
      </Columns>
      {chosen && running && (
        <ChangePlanDialog
          from={billing.plan}
          paidCents={running.priceCents}
          to={chosen}
          onChanged={onClose}
          onClose={() => setChosen(undefined)}
        />
      )}
    </Stack>
  );
}
