import { useQuery } from '@tanstack/react-query';
import { answer, api } from './client';
import type { CurrentPlan } from './resources';

/** The teacher's plan and subscription, once they are known. Where billing is off they never change. */
export function useCurrentPlan(): CurrentPlan | undefined {
  return useQuery({
    queryKey: ['/billing/subscription'],
    queryFn: () => answer(api.GET('/billing/subscription')),
    staleTime: ({ state }) => (state.data?.enabled === false ? 'static' : 0),
  }).data;
}
