import { answer, api, type InstanceDetails } from '@chalkpost/api-client';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';

export function useInstance(id: string): UseQueryResult<InstanceDetails> {
  return useQuery({
    queryKey: ['/instances', id],
    queryFn: () => answer(api.GET('/instances/{id}', { params: { path: { id } } })),
    // A form must not start from cached text.
    gcTime: 0,
  });
}
