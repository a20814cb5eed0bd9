import {
  api,
  usePagedQuery,
  type DeletedPerson,
  type ListFilter,
  type PagedQuery,
} from '@chalkpost/api-client';

export function useDeletedPeople(filter: ListFilter<'/people/deleted'>): PagedQuery<DeletedPerson> {
  return usePagedQuery('/people/deleted', filter, (query) =>
    api.GET('/people/deleted', { params: { query } }),
  );
}
