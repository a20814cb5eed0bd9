import { allPages, api } from '@chalkpost/api-client';
import { DateRangeFields, GroupSelect } from '@chalkpost/ui';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import type { Choices } from './use-choices';

export function Filters(choices: Choices): ReactNode {
  return (
    <DateRangeFields range={choices.range}>{!choices.fixed && <GroupChoice {...choices} />}</DateRangeFields>
  );
}

function GroupChoice({ scope: { groupId }, choose }: Choices) {
  const { data, isError } = useQuery({
    queryKey: ['/gradebook/groups'],
    queryFn: () => allPages((query) => api.GET('/gradebook/groups', { params: { query } })),
  });
  return (
    <GroupSelect groups={data} failed={isError} value={groupId} onChange={(id) => choose('group', id)} />
  );
}
