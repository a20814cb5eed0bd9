import { api, usePagedQuery, type Group, type ListFilter, type PagedQuery } from '@chalkpost/api-client';
import type { Sorts } from '../lists/use-list-choices';

export const groupSorts: Sorts<NonNullable<ListFilter<'/groups'>['sort']>> = {
  created: ['Newest first', 'desc'],
  name: ['By name', 'asc'],
  members: ['Largest first', 'desc'],
  open: ['Most open first', 'desc'],
  owed: ['Most owed first', 'desc'],
  overdue: ['Most overdue first', 'desc'],
  toReview: ['Most to review first', 'desc'],
};

export function useGroups(filter: ListFilter<'/groups'>): PagedQuery<Group> {
  return usePagedQuery('/groups', filter, (query) => api.GET('/groups', { params: { query } }));
}
