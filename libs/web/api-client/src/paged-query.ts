import { limits } from '@chalkpost/contract';
import {
  keepPreviousData,
  useInfiniteQuery,
  type InfiniteData,
  type UseInfiniteQueryResult,
} from '@tanstack/react-query';
import { answer, type Routes } from './client';

interface Page<Item> {
  items: Item[];
  nextCursor: string | null;
  total?: number | null;
}

/** What a list at this path can be filtered by. */
export type ListFilter<Path extends keyof Routes> = Routes[Path] extends {
  get: { parameters: { query?: infer Query } };
}
  ? Omit<NonNullable<Query>, 'cursor'>
  : never;

/** All the pages loaded so far, as one list. */
export type PagedQuery<Item> = UseInfiniteQueryResult<Omit<Page<Item>, 'nextCursor'>>;

export function usePagedQuery<Filter extends object, Item>(
  path: string,
  filter: Filter,
  get: (query: Filter & { cursor?: string }) => Promise<{ data?: Page<Item> }>,
): PagedQuery<Item> {
  return useInfiniteQuery({
    queryKey: [path, 'pages', filter],
    queryFn: ({ pageParam }) => answer(get({ limit: 24, ...filter, cursor: pageParam })),
    initialPageParam: undefined as string | undefined,
    getNextPageParam: (page) => page.nextCursor,
    placeholderData: keepPreviousData,
    select: joinPages,
  });
}

/** For the rare action that needs a whole list at once, or its first `most` items. */
export async function allPages<Item>(
  get: (query: { limit: number; cursor?: string }) => Promise<{ data?: Page<Item> }>,
  most = Infinity,
): Promise<Item[]> {
  const items: Item[] = [];
  let cursor: string | undefined;
  do {
    const page = await answer(get({ limit: Math.min(limits.pageSize, most - items.length), cursor }));
    items.push(...page.items);
    cursor = page.nextCursor ?? undefined;
  } while (cursor && items.length < most);
  return items;
}

function joinPages<Item>({ pages }: InfiniteData<Page<Item>>) {
  return { items: pages.flatMap((page) => page.items), total: pages[0]?.total };
}
