import { answer, type HistoryOverview } from '@chalkpost/api-client';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { useSource } from './source';

export function useOverview(): UseQueryResult<HistoryOverview> {
  const { api } = useSource();
  return useQuery({ queryKey: ['/history/overview'], queryFn: () => answer(api.GET('/history/overview')) });
}
