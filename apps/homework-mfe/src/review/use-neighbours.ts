import type { PagedQuery, Submission } from '@chalkpost/api-client';
import { useEffect } from 'react';
import { workKey } from '../actions/work';

export interface Neighbours {
  previous?: Submission;
  next?: Submission;
}

/** The hand-ins on either side of one. At the end of a page it fetches the next, so that paging goes unnoticed. */
export function useNeighbours(queue: PagedQuery<Submission>, current: Submission | undefined): Neighbours {
  const { data, hasNextPage, isFetching, isError, fetchNextPage } = queue;
  // Worksheets are marked in the desk.
  const items = data?.items.filter(({ type }) => type !== 'worksheet') ?? [];
  const neighbours = current ? around(current, items) : {};
  const wantsMore = current !== undefined && !neighbours.next && hasNextPage && !isFetching && !isError;
  const loaded = data?.items.length;
  useEffect(() => {
    if (wantsMore) void fetchNextPage();
  }, [wantsMore, loaded, fetchNextPage]);
  return neighbours;
}

function around(current: Submission, items: Submission[]): Neighbours {
  const place = items.findIndex((item) => workKey(item) === workKey(current));
  if (place >= 0) return { previous: items[place - 1], next: items[place + 1] };
  // It is not in this list, say because it has just been reviewed. The list is newest first.
  const isOlder = (item: Submission) => item.submittedAt < current.submittedAt;
  return { previous: items.findLast((item) => !isOlder(item)), next: items.find(isOlder) };
}
