import { api, usePagedQuery, type Group, type ListFilter, type PagedQuery } from '@chalkpost/api-client';

export function useGroups(filter: ListFilter<'/groups'>): PagedQuery<Group> {
  return usePagedQuery('/groups', filter, (query) => api.GET('/groups', { params: { query } }));
}
