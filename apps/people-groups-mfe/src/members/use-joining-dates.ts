import { limits } from '@chalkpost/contract';
import { useEffect } from 'react';
import { useMembers } from './requests';

/** When each member joined, by person id. It reads only as many pages of members as it takes to cover `shown`. */
export function useJoiningDates(
  groupId: string,
  search: string | undefined,
  shown: { id: string }[],
): Map<string, string> {
  const { data, hasNextPage, isFetching, isError, fetchNextPage } = useMembers(groupId, {
    search,
    limit: limits.pageSize,
  });
  const dates = new Map(data?.items.map(({ personId, joinedAt }) => [personId, joinedAt]));
  const needsMore = hasNextPage && !isFetching && !isError && shown.some(({ id }) => !dates.has(id));
  useEffect(() => void (needsMore && fetchNextPage()), [needsMore, fetchNextPage, data]);
  return dates;
}
