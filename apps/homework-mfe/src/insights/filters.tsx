import { allPages, api } from '@chalkpost/api-client';
import { DateRangeFields, GroupSelect } from '@chalkpost/ui';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import type { Chosen } from './use-insight-filter';

export function Filters({ filter: { groupId }, range, chooseGroup }: Chosen): ReactNode {
  const { data, isError } = useQuery({
    queryKey: ['/gradebook/groups'],
    queryFn: () => allPages((query) => api.GET('/gradebook/groups', { params: { query } })),
  });
  const groups = data?.filter(({ deleted }) => !deleted);
  return (
    <DateRangeFields range={range}>
      <GroupSelect groups={groups} failed={isError} value={groupId} onChange={chooseGroup} />
    </DateRangeFields>
  );
}
