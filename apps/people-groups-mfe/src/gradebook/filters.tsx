import { allPages, api } from '@chalkpost/api-client';
import { isDate, LAST_DATE } from '@chalkpost/contract';
import { SelectField, TextField } from '@chalkpost/ui';
import { useQuery } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import styles from './filters.module.css';
import type { Choices } from './use-choices';

export function Filters(choices: Choices): ReactNode {
  return (
    <div className={styles.filters}>
      {!choices.fixed && <GroupChoice {...choices} />}
      <Day label="Due from" name="from" {...choices} />
      <Day label="Due until" name="to" {...choices} />
    </div>
  );
}

function GroupChoice({ scope: { groupId }, choose }: Choices) {
  const { data: groups = [], isError } = useQuery({
    queryKey: ['/gradebook/groups'],
    queryFn: () => allPages((query) => api.GET('/gradebook/groups', { params: { query } })),
  });
  const options = (deleted: boolean) =>
    groups
      .filter((group) => group.deleted === deleted)
      .toSorted((one, other) => one.name.localeCompare(other.name, 'en', { numeric: true }))
      .map(({ id, name }) => (
        <option key={id} value={id}>
          {name}
        </option>
      ));

  return (
    <div className={styles.group}>
      <SelectField
        label="Group"
        hint={isError ? 'Failed to fetch groups' : undefined}
        value={groupId ?? ''}
        onChange={({ target }) => choose('group', target.value)}
      >
        <option value="">Everyone</option>
        {groupId && !groups.some(({ id }) => id === groupId) && <option value={groupId}>-</option>}
        {options(false)}
        {groups.some(({ deleted }) => deleted) && <optgroup label="Deleted groups">{options(true)}</optgroup>}
      </SelectField>
    </div>
  );
}

function Day({ label, name, scope, choose }: Choices & { label: string; name: 'from' | 'to' }) {
  const [typed, setTyped] = useState<string>();
  return (
    <TextField
      label={label}
      type="date"
      max={LAST_DATE}
      value={typed ?? scope[name] ?? ''}
      onChange={({ target: { value } }) => {
        setTyped(value);
        choose(name, isDate(value) ? value : '');
      }}
      onBlur={() => setTyped(undefined)}
    />
  );
}
