import { allPages, api } from '@chalkpost/api-client';
import { insightPeriods } from '@chalkpost/contract';
import { SelectField } from '@chalkpost/ui';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import styles from './insights.module.css';
import type { Chosen, Period } from './use-insight-filter';

export function Filters({ filter: { groupId }, period, choosePeriod, chooseGroup }: Chosen): ReactNode {
  const { data: groups = [], isError } = useQuery({
    queryKey: ['/groups', 'all'],
    queryFn: () => allPages((query) => api.GET('/groups', { params: { query } })),
  });
  const unlisted = groupId && !groups.some(({ id }) => id === groupId);

  return (
    <div className={styles.filters}>
      <SelectField
        label="Period"
        value={period}
        onChange={({ target }) => choosePeriod(target.value as Period)}
      >
        {insightPeriods.map((weeks) => (
          <option key={weeks} value={weeks}>
            Last {weeks} weeks
          </option>
        ))}
      </SelectField>
      <SelectField
        label="Group"
        hint={isError ? 'Failed to fetch groups' : undefined}
        value={groupId ?? ''}
        onChange={({ target }) => chooseGroup(target.value)}
      >
        <option value="">Everyone</option>
        {unlisted && <option value={groupId}>-</option>}
        {groups.map(({ id, name }) => (
          <option key={id} value={id}>
            {name}
          </option>
        ))}
      </SelectField>
    </div>
  );
}
