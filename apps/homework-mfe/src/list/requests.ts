import { api, usePagedQuery, type Assignment, type ListFilter, type PagedQuery } from '@chalkpost/api-client';

export function useAssignments(filter: ListFilter<'/assignments'>): PagedQuery<Assignment> {
  return usePagedQuery('/assignments', filter, (query) => api.GET('/assignments', { params: { query } }));
}
