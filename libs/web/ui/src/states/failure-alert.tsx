import { statusOf, useCurrentPlan } from '@chalkpost/api-client';
import { useState, type ReactNode } from 'react';
import { Alert } from './alert';
import { UpgradeOffer } from './upgrade-offer';

/** Why a command failed. Where the price plan is the reason, it also offers a larger one. */
export function FailureAlert({ error }: { error: Error | null }): ReactNode {
  if (!error) return null;
  if (statusOf(error) === 402) return <PlanRefusal error={error} />;
  return <Alert tone="danger">{error.message}</Alert>;
}

/**
 * Disappears once the teacher has upgraded. It compares with the cheapest price plan seen since the refusal,
 * as the page may learn of a lapse only afterwards.
 */
function PlanRefusal({ error }: { error: Error }) {
  const price = useCurrentPlan()?.plan.priceCents ?? Infinity;
  const [refused, setRefused] = useState({ error, price });
  if (refused.error !== error || price < refused.price) setRefused({ error, price });
  return price <= refused.price && <UpgradeOffer tone="danger">{error.message}</UpgradeOffer>;
}
