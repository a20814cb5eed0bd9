import { useCurrentPlan } from '@chalkpost/api-client';
import { Banner } from '@chalkpost/ui';
import type { ReactNode } from 'react';
import { Link } from 'react-router';

export function PaymentBanner(): ReactNode {
  const subscription = useCurrentPlan()?.subscription;
  if (!subscription?.paymentFailed) return null;
  return (
    <Banner label="Failed payment">
      The last payment for your {subscription.planName} plan failed.{' '}
      <Link to="/account">Review your billing</Link>
    </Banner>
  );
}
