import { answer, api } from '@chalkpost/api-client';
import { useStripePage, type StripePage } from '../stripe-page';

export function usePortal(): StripePage<void> {
  return useStripePage(
    () => answer(api.POST('/billing/portal')),
    () => 'Failed to open the billing portal',
  );
}
