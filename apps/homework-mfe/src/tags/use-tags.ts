import { answer, api } from '@chalkpost/api-client';
import { useQuery } from '@tanstack/react-query';

/** The tags that the library uses. They are only suggestions, so a failure leaves the list empty. */
export function useTags(): { tag: string; count: number }[] {
  const query = useQuery({
    queryKey: ['/assignments/tags'],
    queryFn: () => answer(api.GET('/assignments/tags')),
  });
  return query.data?.items ?? [];
}
