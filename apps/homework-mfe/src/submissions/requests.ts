import {
  api,
  usePagedQuery,
  type ListFilter,
  type PagedQuery,
  type Recipient,
  type Reply,
  type Submission,
} from '@chalkpost/api-client';

export function useSubmissions(filter: ListFilter<'/submissions'>): PagedQuery<Submission> {
  return usePagedQuery('/submissions', { limit: 50, ...filter }, (query) =>
    api.GET('/submissions', { params: { query } }),
  );
}

export function usePending(filter: ListFilter<'/submissions/pending'>): PagedQuery<Recipient> {
  return usePagedQuery('/submissions/pending', filter, (query) =>
    api.GET('/submissions/pending', { params: { query } }),
  );
}

export function useReplies(): PagedQuery<Reply> {
  return usePagedQuery('/replies', {}, (query) => api.GET('/replies', { params: { query } }));
}
