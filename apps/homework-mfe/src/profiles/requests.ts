import { api, usePagedQuery, type PagedQuery, type PersonHomework } from '@chalkpost/api-client';

export function usePersonHomework(id: string): PagedQuery<PersonHomework> {
  return usePagedQuery(`/people/${id}/homework`, { limit: 10 }, (query) =>
    api.GET('/people/{id}/homework', { params: { path: { id }, query } }),
  );
}
