import { useQuery } from '@tanstack/react-query';
import { answer, api } from './client';
import type { CurrentPlan, PricePlan } from './resources';

/** The teacher's price plan and subscription, once they are known. Where billing is off they never change. */
export function useCurrentPlan(): CurrentPlan | undefined {
  return useQuery({
    queryKey: ['/billing/subscription'],
    queryFn: () => answer(api.GET('/billing/subscription')),
    staleTime: ({ state }) => (state.data?.enabled === false ? 'static' : 0),
  }).data;
}

/** Also true while the price plan is not known, since the server has the final say. */
export function useHasFeature(feature: PricePlan['features'][number]): boolean {
  return useCurrentPlan()?.plan.features.includes(feature) ?? true;
}
