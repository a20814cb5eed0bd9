import { allPages, api } from '@chalkpost/api-client';
import { isDate, LAST_DATE } from '@chalkpost/contract';
import { Button, Choice, SearchBox, SelectField, TextField } from '@chalkpost/ui';
import { useQuery } from '@tanstack/react-query';
import { ListFilter } from 'lucide-react';
import { useId, useState, type ReactNode } from 'react';
import { PersonFilter } from './person-filter';
import styles from './sent.module.css';
import { stateOfCalendar, stateOfList, type SentFilter } from './use-sent-filter';

const states = { open: 'Open', coming: 'Coming', past: 'Past', canceled: 'Canceled', all: 'All' };

export function FilterBar({ filter, isList }: { filter: SentFilter; isList: boolean }): ReactNode {
  const { subjects, from, to, search, choose } = filter;
  const chosen = [subjects.groupId, subjects.personId, isList && from, isList && to].filter(Boolean).length;
  const [unfolded, setUnfolded] = useState(false);
  const id = useId();
  const chooseState = (state: string) => choose({ state, direction: '' });

  return (
    <div role="search" className={styles.filters}>
      <div className={styles.states}>
        {isList ? (
          <Choice
            label="State"
            unlabelled
            options={{ current: 'Now', ...states }}
            value={stateOfList(filter)}
            onChange={chooseState}
          />
        ) : (
          <Choice
            label="State"
            unlabelled
            options={states}
            value={stateOfCalendar(filter)}
            onChange={chooseState}
          />
        )}
      </div>
      <div className={styles.search}>
        <SearchBox label="Search titles" value={search.text} onChange={search.setText} />
      </div>
      <div className={styles.unfold}>
        <Button
          icon={ListFilter}
          aria-expanded={unfolded}
          aria-controls={id}
          onClick={() => setUnfolded(!unfolded)}
        >
          Filters{chosen > 0 && ` (${chosen})`}
        </Button>
      </div>
      <div id={id} className={styles.fields} data-unfolded={unfolded}>
        <GroupFilter id={subjects.groupId} onChange={(group) => choose({ group })} />
        <PersonFilter id={subjects.personId} onChange={(person) => choose({ person })} />
        {isList && (
          <DayFilter label="From" day={from} onChange={(day) => choose({ from: day }, { replace: true })} />
        )}
        {isList && (
          <DayFilter label="To" day={to} onChange={(day) => choose({ to: day }, { replace: true })} />
        )}
        {chosen > 0 && (
          <Button variant="ghost" onClick={filter.clear}>
            Clear Filters
          </Button>
        )}
      </div>
    </div>
  );
}

function GroupFilter({ id, onChange }: { id?: string; onChange: (id: string) => void }) {
  const listOf = async (archived: boolean) =>
    (await allPages((query) => api.GET('/groups', { params: { query: { ...query, archived } } }))).sort(
      (one, other) => one.name.localeCompare(other.name, 'en', { numeric: true }),
    );
  const { data: [present, archived] = [[], []], isError } = useQuery({
    queryKey: ['/groups', 'all', 'with archived'],
    queryFn: () => Promise.all([listOf(false), listOf(true)]),
  });
  const option = (group: { id: string; name: string }) => (
    <option key={group.id} value={group.id}>
      {group.name}
    </option>
  );
  return (
    <SelectField
      label="Class"
      hint={isError ? 'Failed to fetch groups' : undefined}
      value={id ?? ''}
      onChange={({ target }) => onChange(target.value)}
    >
      <option value="">All classes</option>
      {id && ![...present, ...archived].some((group) => group.id === id) && option({ id, name: '-' })}
      {present.map(option)}
      {archived.length > 0 && <optgroup label="Archived">{archived.map(option)}</optgroup>}
    </SelectField>
  );
}

/** A date that is being typed passes through years such as 0002, which must not reach the address and come back empty. */
function DayFilter({
  label,
  day = '',
  onChange,
}: {
  label: string;
  day?: string;
  onChange: (day: string) => void;
}) {
  const [typed, setTyped] = useState({ text: day, over: day });
  if (typed.over !== day) setTyped({ text: day, over: day });
  return (
    <TextField
      label={label}
      type="date"
      max={LAST_DATE}
      value={typed.text}
      onChange={({ target: { value } }) => {
        setTyped({ text: value, over: day });
        if (!value || isDate(value)) onChange(value);
      }}
    />
  );
}
