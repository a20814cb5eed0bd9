import {
  api,
  usePagedQuery,
  type ListFilter,
  type PagedQuery,
  type Run,
  type RunProgress,
} from '@chalkpost/api-client';

export function useRuns(filter: ListFilter<'/runs'>): PagedQuery<Run> {
  return usePagedQuery('/runs', filter, (query) => api.GET('/runs', { params: { query } }));
}

export function useRunProgress(id: string): PagedQuery<RunProgress> {
  return usePagedQuery(`/runs/${id}/progress`, { limit: 100 }, (query) =>
    api.GET('/runs/{id}/progress', { params: { path: { id }, query } }),
  );
}
