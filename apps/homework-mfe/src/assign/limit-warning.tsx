import { answer, api, useCurrentPlan } from '@chalkpost/api-client';
import { UpgradeOffer } from '@chalkpost/ui';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import type { Target } from './target';

type Proposed = Target['audience'] & { personIds?: string[]; scheduledSendDate?: string };

/** Only a warning: the server decides when the homework is sent, so a failed check does not block the form. */
export function LimitWarning(query: Proposed): ReactNode {
  const { data } = useQuery({
    queryKey: ['/billing/allowance', query],
    queryFn: () => answer(api.GET('/billing/allowance', { params: { query } })),
    enabled: useCurrentPlan()?.enabled === true,
  });
  return (
    data?.allowed === false && (
      <UpgradeOffer tone="warning">This would pass a limit. {data.detail}</UpgradeOffer>
    )
  );
}
