import type { Group, PagedQuery } from '@chalkpost/api-client';
import { limits } from '@chalkpost/contract';
import { SelectField } from '@chalkpost/ui';
import { useEffect, useState, type ReactNode } from 'react';
import { useGroups } from '../groups/requests';
import type { ListChoices } from './use-list-choices';

/** The page calls this, since the filter shows only once the list has come, which is a round trip later. */
export function useGroupOptions(): PagedQuery<Group> {
  return useGroups({ sort: 'name', limit: limits.pageSize });
}

interface GroupFilterProps {
  choices: ListChoices;
  options: PagedQuery<Group>;
}

export function GroupFilter({ choices: { group = '', choose }, options }: GroupFilterProps): ReactNode {
  const { data, hasNextPage, isFetching, isError, fetchNextPage } = options;
  const groups = data?.items ?? [];
  const isListed = ['', 'none'].includes(group) || groups.some(({ id }) => id === group);

  // Few teachers have more than a page of groups, so the rest waits until it is needed.
  const [touched, setTouched] = useState(false);
  const needsMore = (touched || !isListed) && hasNextPage && !isFetching && !isError;
  useEffect(() => void (needsMore && fetchNextPage()), [needsMore, fetchNextPage, groups.length]);

  return (
    <SelectField
      label="Filter by class"
      unlabelled
      optional
      value={group}
      onFocus={() => setTouched(true)}
      onChange={({ target }) => choose({ group: target.value })}
    >
      <option value="">All groups</option>
      <option value="none">In no group</option>
      {!isListed && <option value={group}>One group</option>}
      {groups.map(({ id, name }) => (
        <option key={id} value={id}>
          {name}
        </option>
      ))}
    </SelectField>
  );
}
