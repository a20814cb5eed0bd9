import { answer, api, type AssignmentDetails } from '@chalkpost/api-client';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';

export function useAssignment(id: string | undefined): UseQueryResult<AssignmentDetails> {
  return useQuery({
    queryKey: ['/assignments', id],
    queryFn: () => answer(api.GET('/assignments/{id}', { params: { path: { id: id ?? '' } } })),
    enabled: Boolean(id),
    // A form that started from cached text would save it over a newer one.
    gcTime: 0,
  });
}
