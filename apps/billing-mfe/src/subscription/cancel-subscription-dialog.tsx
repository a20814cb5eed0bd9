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
  const { isActive, planName, currentPeriodEnd } = subscription;
  const until = useTimes().date(currentPeriodEnd);
  const consequence = isActive
    ? `You keep ${planName} until ${until}, and it does not renew.`
    : `Your ${planName} subscription ends now.`;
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
        message: isActive
          ? `Your subscription will remain active until ${until}. You can reactivate it until then.`
          : 'Your subscription has ended.',
      }}
      onClose={onClose}
    />
  );
}
