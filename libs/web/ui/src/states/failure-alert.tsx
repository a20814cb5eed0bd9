import { statusOf, useCurrentPlan } from '@chalkpost/api-client';
import { useState, type ReactNode } from 'react';
import { Alert } from './alert';
import { UpgradeOffer } from './upgrade-offer';

/** Why a command failed. Where the plan is the reason, it also offers a larger one. */
export function FailureAlert({ error }: { error: Error | null }): ReactNode {
  if (!error) return null;
  if (statusOf(error) === 402) return <PlanRefusal error={error} />;
  return <Alert tone="danger">{error.message}</Alert>;
}

/** Goes once the teacher has upgraded. It compares with the cheapest plan since, as the page may hear of a lapse only after the refusal. */
function PlanRefusal({ error }: { error: Error }) {
  const price = useCurrentPlan()?.plan.priceCents ?? Infinity;
  const [refused, setRefused] = useState({ error, price });
  if (refused.error !== error || price < refused.price) setRefused({ error, price });
  return price <= refused.price && <UpgradeOffer tone="danger">{error.message}</UpgradeOffer>;
}
