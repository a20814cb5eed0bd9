import { answer, api, type Attempt } from '@chalkpost/api-client';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { workKey, workParams, type WorkName } from '../actions/work';

/** Oldest first. None are cached for later, since a form may start from the last one's feedback. */
export function useAttempts(work: WorkName): UseQueryResult<Attempt[]> {
  const params = workParams(work);
  return useQuery({
    queryKey: ['/submissions', 'attempts', workKey(work)],
    queryFn: async () =>
      (await answer(api.GET('/instances/{id}/recipients/{personId}/attempts', { params }))).items,
    gcTime: 0,
  });
}
