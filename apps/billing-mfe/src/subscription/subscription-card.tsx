import type { Billing } from '@chalkpost/api-client';
import { useShell } from '@chalkpost/shell-contract';
import { Alert, Button, Row, Section, Stack, useOverlay } from '@chalkpost/ui';
import { ExternalLink } from 'lucide-react';
import { useEffect, type ReactNode } from 'react';
import { StripePageNote } from '../stripe-page';
import { CancelSubscriptionDialog } from './cancel-subscription-dialog';
import { FailedPayment } from './failed-payment';
import { ReactivateButton } from './reactivate-button';
import { runningSubscription } from './running-subscription';
import { SubscriptionSummary } from './subscription-summary';
import { usePortal } from './use-portal';

export function SubscriptionCard({ billing }: { billing: Billing }): ReactNode {
  const { openDialog } = useShell();
  const portal = usePortal();
  const running = runningSubscription(billing);
  const isEnding = running?.isActive && running.cancelAtPeriodEnd;
  const pendingPlan = billing.plans.find(({ id }) => id === running?.pendingPlanId);

  const cancellable = isEnding ? undefined : running;
  const canceling = useOverlay('cancel');
  const isCanceling = canceling.values.cancel !== undefined;
  // Otherwise the dialog would reopen as soon as there is something to cancel again.
  useEffect(() => {
    if (isCanceling && !cancellable) canceling.close();
  });

  return (
    <Section title="Current Subscription">
      <Stack>
        <SubscriptionSummary current={billing} />
        {running?.paymentFailed && <FailedPayment subscription={running} />}
        {pendingPlan && (
          <Alert tone="warning">
            Your change to {pendingPlan.name} waits for its payment. Its invoice is under Cards & Invoices.
          </Alert>
        )}
        {billing.enabled && (
          <Row>
            {isEnding ? (
              <ReactivateButton />
            ) : (
              <Button
                variant={running ? 'secondary' : 'primary'}
                onClick={() => openDialog('billing/upgrade', {})}
              >
                {running ? 'Change Plan' : 'Upgrade Plan'}
              </Button>
            )}
            {billing.hasCustomer && (
              <Button icon={ExternalLink} busy={portal.isPending} onClick={() => portal.open()}>
                Cards & Invoices
              </Button>
            )}
            {cancellable && (
              <Button variant="ghost" onClick={() => canceling.open({ cancel: '' })}>
                Cancel Subscription
              </Button>
            )}
          </Row>
        )}
        <StripePageNote page={portal} name="the billing portal" />
      </Stack>
      {isCanceling && cancellable && (
        <CancelSubscriptionDialog subscription={cancellable} onClose={canceling.close} />
      )}
    </Section>
  );
}
