import { api, usePagedQuery, type Activity, type ListFilter, type PagedQuery } from '@chalkpost/api-client';

export function useActivity(filter: ListFilter<'/activity'>): PagedQuery<Activity> {
  return usePagedQuery('/activity', filter, (query) => api.GET('/activity', { params: { query } }));
}
