import {
  api,
  usePagedQuery,
  type ListFilter,
  type NamedInsight,
  type PagedQuery,
  type SlippingPerson,
} from '@chalkpost/api-client';

export function useGroupInsights(filter: ListFilter<'/insights/groups'>): PagedQuery<NamedInsight> {
  return usePagedQuery('/insights/groups', filter, (query) =>
    api.GET('/insights/groups', { params: { query } }),
  );
}

export function usePersonInsights(filter: ListFilter<'/insights/people'>): PagedQuery<NamedInsight> {
  return usePagedQuery('/insights/people', filter, (query) =>
    api.GET('/insights/people', { params: { query } }),
  );
}

export function useSlipping(filter: ListFilter<'/insights/slipping'>): PagedQuery<SlippingPerson> {
  return usePagedQuery('/insights/slipping', filter, (query) =>
    api.GET('/insights/slipping', { params: { query } }),
  );
}
