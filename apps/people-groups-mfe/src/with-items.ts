import type { PagedQuery } from '@chalkpost/api-client';

/** The same query, with other items in its pages. */
export function withItems<From, To>(
  query: PagedQuery<From>,
  change: (items: From[]) => To[],
): PagedQuery<To> {
  return {
    ...query,
    data: query.data && { ...query.data, items: change(query.data.items) },
  } as PagedQuery<To>;
}
