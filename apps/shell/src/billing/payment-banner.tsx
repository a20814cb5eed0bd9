import { useCurrentPlan } from '@chalkpost/api-client';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import styles from '../frame/frame.module.css';

export function PaymentBanner(): ReactNode {
  const subscription = useCurrentPlan()?.subscription;
  if (!subscription?.paymentFailed) return null;
  return (
    <aside className={styles.banner} aria-label="Failed payment">
      The last payment for your {subscription.planName} plan failed.{' '}
      <Link to="/account">Review your billing</Link>
    </aside>
  );
}
