import type { Subscription } from '@chalkpost/api-client';
import { Alert, Button } from '@chalkpost/ui';
import { ExternalLink } from 'lucide-react';
import type { ReactNode } from 'react';
import { StripePageNote } from '../stripe-page';
import { usePortal } from './use-portal';

export function FailedPayment({
  subscription: { isActive, planName },
}: {
  subscription: Subscription;
}): ReactNode {
  const portal = usePortal();
  const fixButton = (
    <Button size="small" icon={ExternalLink} busy={portal.isPending} onClick={() => portal.open()}>
      Update Payment Method
    </Button>
  );
  return (
    <>
      <Alert tone="danger" action={fixButton}>
        {isActive
          ? `Your last payment failed. You keep ${planName} while it is tried again. Update your card or pay the open invoice, so that it does not end.`
          : `Your last payment failed, so ${planName} is on hold. Update your card and pay the open invoice to get it back.`}
      </Alert>
      <StripePageNote page={portal} name="the billing portal" />
    </>
  );
}
