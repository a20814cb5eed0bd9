import { hasStatus } from '@chalkpost/api-client';
import type { ReactNode } from 'react';
import { Alert } from './alert';
import { UpgradeOffer } from './upgrade-offer';

/** Why a command failed. Where the plan is the reason, it also offers a larger one. */
export function FailureAlert({ error }: { error: Error | null }): ReactNode {
  if (!error) return null;
  const Shown = hasStatus(error) && error.status === 402 ? UpgradeOffer : Alert;
  return <Shown tone="danger">{error.message}</Shown>;
}
