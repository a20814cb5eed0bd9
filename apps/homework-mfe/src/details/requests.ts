import {
  api,
  usePagedQuery,
  type ChosenPerson,
  type Instance,
  type InstancePart,
  type ListFilter,
  type Mail,
  type PagedQuery,
  type Recipient,
} from '@chalkpost/api-client';

export function useInstances(filter: ListFilter<'/instances'>): PagedQuery<Instance> {
  return usePagedQuery('/instances', filter, (query) => api.GET('/instances', { params: { query } }));
}

export function useRecipients(
  id: string,
  filter: { groupId?: string; undelivered?: boolean },
): PagedQuery<Recipient> {
  return usePagedQuery(`/instances/${id}/recipients`, { limit: 50, ...filter }, (query) =>
    api.GET('/instances/{id}/recipients', { params: { path: { id }, query } }),
  );
}

export function useParts(id: string): PagedQuery<InstancePart> {
  return usePagedQuery(`/instances/${id}/groups`, {}, (query) =>
    api.GET('/instances/{id}/groups', { params: { path: { id }, query } }),
  );
}

export function useChosenPeople(id: string): PagedQuery<ChosenPerson> {
  return usePagedQuery(`/instances/${id}/people`, { limit: 50 }, (query) =>
    api.GET('/instances/{id}/people', { params: { path: { id }, query } }),
  );
}

export function useMails(filter: ListFilter<'/mails'>): PagedQuery<Mail> {
  return usePagedQuery('/mails', filter, (query) => api.GET('/mails', { params: { query } }));
}
