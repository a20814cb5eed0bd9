import { answer, api, type Gradebook } from '@chalkpost/api-client';
import {
  keepPreviousData,
  useInfiniteQuery,
  type InfiniteData,
  type UseInfiniteQueryResult,
} from '@tanstack/react-query';
import type { Scope } from './use-choices';

export const homeworkLimit = 10;

/** One page of homework, with all the people loaded so far. */
export function useGradebook(scope: Scope, homeworkPage: number): UseInfiniteQueryResult<Gradebook> {
  return useInfiniteQuery({
    queryKey: ['/gradebook', scope, homeworkPage],
    queryFn: ({ pageParam: cursor }) =>
      answer(api.GET('/gradebook', { params: { query: { ...scope, homeworkPage, homeworkLimit, cursor } } })),
    initialPageParam: undefined as string | undefined,
    getNextPageParam: (page) => page.nextCursor,
    placeholderData: keepPreviousData,
    enabled: !scope.from || !scope.to || scope.from <= scope.to,
    select: joinPages,
  });
}

function joinPages({ pages }: InfiniteData<Gradebook>): Gradebook {
  return pages.reduce((earlier, page) => ({ ...page, items: [...earlier.items, ...page.items] }));
}
