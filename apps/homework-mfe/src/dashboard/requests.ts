import {
  answer,
  api,
  usePagedQuery,
  type Dashboard,
  type Decision,
  type PagedQuery,
} from '@chalkpost/api-client';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';

export function useDecisions(): PagedQuery<Decision> {
  return usePagedQuery('/decisions', { limit: 5 }, (query) => api.GET('/decisions', { params: { query } }));
}

export function useFigures(): UseQueryResult<Dashboard> {
  return useQuery({ queryKey: ['/dashboard'], queryFn: () => answer(api.GET('/dashboard')) });
}
