import {
  answer,
  api,
  type InsightFilter,
  type Insights,
  type NamedInsight,
  type PagedQuery,
  type SlippingPerson,
} from '@chalkpost/api-client';
import { keepPreviousData, useQuery, type UseQueryResult } from '@tanstack/react-query';
import { useGroupInsights, usePersonInsights, useSlipping } from './requests';

export interface InsightQueries {
  overview: UseQueryResult<Insights>;
  slipping: PagedQuery<SlippingPerson>;
  groups: PagedQuery<NamedInsight>;
  people: PagedQuery<NamedInsight>;
}

/** All at once, so that no part of the page waits for another. */
export function useInsights(filter: InsightFilter): InsightQueries {
  return {
    overview: useQuery({
      queryKey: ['/insights', filter],
      queryFn: () => answer(api.GET('/insights', { params: { query: filter } })),
      placeholderData: keepPreviousData,
    }),
    slipping: useSlipping({ ...filter, limit: 10 }),
    groups: useGroupInsights({ ...filter, limit: 10 }),
    people: usePersonInsights(filter),
  };
}
