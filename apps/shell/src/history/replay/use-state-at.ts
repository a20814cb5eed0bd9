import { answer, type ReplayedState } from '@chalkpost/api-client';
import { keepPreviousData, useInfiniteQuery, type UseInfiniteQueryResult } from '@tanstack/react-query';
import { useSource } from '../source';

/** Each moment is a query of its own, so a slow response can never be shown for a moment chosen later. */
export function useStateAt(at: string | undefined): UseInfiniteQueryResult<ReplayedState> {
  const { api } = useSource();
  return useInfiniteQuery({
    queryKey: ['/history/state', at],
    queryFn: ({ pageParam }) =>
      answer(api.GET('/history/state', { params: { query: { ...pageParam, limit: 20 } } })),
    initialPageParam: { at, cursor: undefined as string | undefined },
    // The moment that the server returned, or "now" would move between pages.
    getNextPageParam: (page) => (page.nextCursor ? { at: page.at, cursor: page.nextCursor } : undefined),
    placeholderData: keepPreviousData,
    // A replay is expensive, so live updates do not refetch it. It is not cached, since an erasure changes the past.
    staleTime: 'static',
    gcTime: 0,
    select: ({ pages }) => pages.reduce(withOlder),
  });
}

function withOlder(state: ReplayedState, older: ReplayedState): ReplayedState {
  return {
    ...state,
    nextCursor: older.nextCursor,
    assignments: [...state.assignments, ...older.assignments],
    instances: [...state.instances, ...older.instances],
  };
}
