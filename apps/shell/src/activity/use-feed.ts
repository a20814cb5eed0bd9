import { answer, api } from '@chalkpost/api-client';
import { limits } from '@chalkpost/contract';
import {
  useMutation,
  useQuery,
  useQueryClient,
  type UseMutationResult,
  type UseQueryResult,
} from '@tanstack/react-query';
import { withNewest, withOlder, type Feed } from './feed';

const queryKey = ['/activity', 'feed'];
const pageSize = 25;

/** Not a paged query: a live refresh of one drops entries off its end, and cancels a "Load More" under way. */
export function useFeed(): { feed: UseQueryResult<Feed>; more: UseMutationResult<void, Error, string> } {
  const client = useQueryClient();
  const held = () => client.getQueryData<Feed>(queryKey);

  const feed = useQuery({
    queryKey,
    queryFn: async () => {
      // What is shown is read again too, since its names may have changed.
      const shown = held()?.items.length;
      const newest = await fetchPage(shown ? Math.min(shown + 2 * pageSize, limits.pageSize) : pageSize);
      return withNewest(held(), newest);
    },
  });

  const more = useMutation({
    mutationFn: async (cursor: string) => {
      const older = await fetchPage(pageSize, cursor);
      client.setQueryData<Feed>(queryKey, (now) =>
        now?.nextCursor === cursor ? withOlder(now, older) : now,
      );
    },
  });

  return { feed, more };
}

function fetchPage(limit: number, cursor?: string) {
  return answer(api.GET('/activity', { params: { query: { limit, cursor } } }));
}
