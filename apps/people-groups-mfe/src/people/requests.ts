import { api, usePagedQuery, type ListFilter, type PagedQuery, type Person } from '@chalkpost/api-client';

export function usePeople(filter: ListFilter<'/people'>): PagedQuery<Person> {
  return usePagedQuery('/people', filter, (query) => api.GET('/people', { params: { query } }));
}
