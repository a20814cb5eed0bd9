import {
  api,
  usePagedQuery,
  type Group,
  type ListFilter,
  type PagedQuery,
  type Person,
} from '@chalkpost/api-client';

export function usePeople(filter: ListFilter<'/people'>): PagedQuery<Person> {
  return usePagedQuery('/people', filter, (query) => api.GET('/people', { params: { query } }));
}

export function useGroups(filter: ListFilter<'/groups'>): PagedQuery<Group> {
  return usePagedQuery('/groups', filter, (query) => api.GET('/groups', { params: { query } }));
}
