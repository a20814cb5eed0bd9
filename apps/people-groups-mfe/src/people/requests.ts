import { api, usePagedQuery, type ListFilter, type PagedQuery, type Person } from '@chalkpost/api-client';
import type { Sorts } from '../lists/use-list-choices';

export const personSorts: Sorts<NonNullable<ListFilter<'/people'>['sort']>> = {
  name: ['By name', 'asc'],
  email: ['By address', 'asc'],
  owed: ['Most owed first', 'desc'],
  overdue: ['Most overdue first', 'desc'],
  lastHandIn: ['Latest hand-in first', 'desc'],
};

export function usePeople(filter: ListFilter<'/people'>): PagedQuery<Person> {
  return usePagedQuery('/people', filter, (query) => api.GET('/people', { params: { query } }));
}
