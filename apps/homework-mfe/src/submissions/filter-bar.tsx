import { allPages, answer, api } from '@chalkpost/api-client';
import { Button, EmptyState, SearchBox, SelectField, useTimes } from '@chalkpost/ui';
import { useQuery } from '@tanstack/react-query';
import { SearchX } from 'lucide-react';
import type { ReactNode } from 'react';
import { targetName } from '../status/target-name';
import styles from './submissions.module.css';
import type { WorkFilter } from './use-work-filter';

/** Older homework is found by searching for its title. */
const MOST_HOMEWORK = 50;

export function FilterBar({ filter, timed }: { filter: WorkFilter; timed?: boolean }): ReactNode {
  const { search, late, choose } = filter;
  return (
    <div role="search" className={styles.filters}>
      <SearchBox label="Search students or titles..." value={search.text} onChange={search.setText} />
      <GroupChoice {...filter} />
      <HomeworkChoice {...filter} />
      {timed && (
        <SelectField
          label="Timing"
          value={late === undefined ? '' : late ? 'late' : 'on-time'}
          onChange={({ target }) => choose({ timing: target.value })}
        >
          <option value="">Any time</option>
          <option value="on-time">On time</option>
          <option value="late">Late</option>
        </SelectField>
      )}
    </div>
  );
}

export function NoMatches({ onClear }: { onClear: () => void }): ReactNode {
  return (
    <EmptyState icon={SearchX} title="Nothing matches these filters">
      <Button onClick={onClear}>Clear Filters</Button>
    </EmptyState>
  );
}

function GroupChoice({ query: { groupId }, choose }: WorkFilter) {
  const { data: groups = [], isError } = useQuery({
    queryKey: ['/groups', 'all'],
    queryFn: () => allPages((query) => api.GET('/groups', { params: { query } })),
  });
  return (
    <SelectField
      label="Group"
      hint={isError ? 'Failed to fetch groups' : undefined}
      value={groupId ?? ''}
      onChange={({ target }) => choose({ group: target.value, homework: '' })}
    >
      <option value="">All groups</option>
      <Options
        chosen={groupId}
        items={groups.toSorted((one, other) => one.name.localeCompare(other.name, 'en', { numeric: true }))}
      />
    </SelectField>
  );
}

function HomeworkChoice({ query: { groupId, instanceId }, choose }: WorkFilter) {
  const times = useTimes();
  const query = { groupId, scheduled: false, limit: MOST_HOMEWORK };
  const { data, isError } = useQuery({
    queryKey: ['/instances', query],
    queryFn: () => answer(api.GET('/instances', { params: { query } })),
  });
  const items = (data?.items ?? [])
    .filter(({ type }) => type !== 'none')
    .map((sent) => ({
      id: sent.id,
      name: [sent.title, !groupId && targetName(sent), `due ${times.date(sent.dueDate)}`]
        .filter(Boolean)
        .join(' · '),
    }));
  return (
    <SelectField
      label="Homework"
      hint={isError ? 'Failed to fetch homework' : undefined}
      value={instanceId ?? ''}
      onChange={({ target }) => choose({ homework: target.value })}
    >
      <option value="">All homework</option>
      <Options chosen={instanceId} items={items} />
    </SelectField>
  );
}

function Options({ chosen, items }: { chosen?: string; items: { id: string; name: string }[] }) {
  const unlisted = chosen && !items.some(({ id }) => id === chosen) ? [{ id: chosen, name: '-' }] : [];
  return [...unlisted, ...items].map(({ id, name }) => (
    <option key={id} value={id}>
      {name}
    </option>
  ));
}
