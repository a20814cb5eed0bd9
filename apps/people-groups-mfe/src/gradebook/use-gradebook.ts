import { answer, api, type Gradebook } from '@chalkpost/api-client';
import {
  keepPreviousData,
  useInfiniteQuery,
  type InfiniteData,
  type UseInfiniteQueryResult,
} from '@tanstack/react-query';

export const homeworkLimit = 10;

/** One page of homework, with all the people loaded so far. */
export function useGradebook(groupId: string, homeworkPage: number): UseInfiniteQueryResult<Gradebook> {
  return useInfiniteQuery({
    queryKey: ['/gradebook', groupId, homeworkPage],
    queryFn: ({ pageParam: cursor }) =>
      answer(api.GET('/gradebook', { params: { query: { groupId, homeworkPage, homeworkLimit, cursor } } })),
    initialPageParam: undefined as string | undefined,
    getNextPageParam: (page) => page.nextCursor,
    placeholderData: keepPreviousData,
    select: joinPages,
  });
}

function joinPages({ pages }: InfiniteData<Gradebook>): Gradebook {
  return pages.reduce((earlier, page) => ({ ...page, items: [...earlier.items, ...page.items] }));
}
