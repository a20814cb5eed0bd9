import {
  api,
  usePagedQuery,
  type Instance,
  type ListFilter,
  type Mail,
  type PagedQuery,
  type Recipient,
} from '@chalkpost/api-client';

export function useInstances(filter: ListFilter<'/instances'>): PagedQuery<Instance> {
  return usePagedQuery('/instances', filter, (query) => api.GET('/instances', { params: { query } }));
}

export function useRecipients(id: string, filter: { undelivered?: boolean }): PagedQuery<Recipient> {
  return usePagedQuery(`/instances/${id}/recipients`, { limit: 50, ...filter }, (query) =>
    api.GET('/instances/{id}/recipients', { params: { path: { id }, query } }),
  );
}

export function useMails(filter: ListFilter<'/mails'>): PagedQuery<Mail> {
  return usePagedQuery('/mails', filter, (query) => api.GET('/mails', { params: { query } }));
}
