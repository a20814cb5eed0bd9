import { answer, api, type HomeworkPlan } from '@chalkpost/api-client';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';

export function usePlan(id: string | undefined): UseQueryResult<HomeworkPlan> {
  return useQuery({
    queryKey: ['/plans', id],
    queryFn: () => answer(api.GET('/plans/{id}', { params: { path: { id: id ?? '' } } })),
    enabled: Boolean(id),
    // A form that started from a cached plan would save it over a newer one.
    gcTime: 0,
  });
}
