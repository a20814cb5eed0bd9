import { UpgradeOffer } from '@chalkpost/ui';
import type { ReactNode } from 'react';

export function NotInPlan({ feature, isKept }: { feature: string; isKept: boolean }): ReactNode {
  return (
    <UpgradeOffer tone={isKept ? 'warning' : 'info'}>
      Your plan does not include {feature}.
      {isKept && ' What you saved is kept, and applies again when you upgrade.'}
    </UpgradeOffer>
  );
}
