import { api, type Subscription } from '@chalkpost/api-client';
import { ConfirmDialog, useTimes } from '@chalkpost/ui';
import type { ReactNode } from 'react';

interface CancelSubscriptionDialogProps {
  subscription: Subscription;
  onClose: () => void;
}

export function CancelSubscriptionDialog({
  subscription,
  onClose,
}: CancelSubscriptionDialogProps): ReactNode {
  const { paymentFailed, planName, currentPeriodEnd } = subscription;
  const until = useTimes().date(currentPeriodEnd);
  const consequence = paymentFailed
    ? `Your last payment failed, so your ${planName} subscription ends now.`
    : `You keep ${planName} until ${until}, and it does not renew.`;
  return (
    <ConfirmDialog
      title="Cancel Subscription"
      question={`${consequence} Your people, groups and homework all stay, and students’ links keep working.`}
      confirmLabel="Cancel Subscription"
      cancelLabel="Keep Subscription"
      send={(headers) => api.POST('/billing/cancel', { headers })}
      failure="Failed to cancel subscription. Please try again."
      done={{
        title: 'Subscription Cancelled',
        message: paymentFailed
          ? 'Your subscription has ended.'
          : `Your subscription will remain active until ${until}. You can reactivate it until then.`,
      }}
      onClose={onClose}
    />
  );
}
