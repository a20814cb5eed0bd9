import { api, usePagedQuery, type Member, type PagedQuery } from '@chalkpost/api-client';

export function useMembers(id: string, filter: { search?: string; limit?: number } = {}): PagedQuery<Member> {
  return usePagedQuery(`/groups/${id}/members`, { limit: 50, ...filter }, (query) =>
    api.GET('/groups/{id}/members', { params: { path: { id }, query } }),
  );
}
