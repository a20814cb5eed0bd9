import { LAST_DATE } from '@chalkpost/contract';
import { SelectField, TextField } from '@chalkpost/ui';
import { useState, type ReactNode } from 'react';
import { useOverview } from '../use-overview';
import styles from './events.module.css';
import { SubjectFilter } from './subject-filter';
import { useEventFilter } from './use-event-filter';

export function Filters(): ReactNode {
  const { filter, choose } = useEventFilter();
  const types = useOverview().data?.types ?? [];
  return (
    <div className={styles.filters} role="group" aria-label="Filters">
      <SubjectFilter kind="person" id={filter.personId} onChange={(personId) => choose({ personId })} />
      <SubjectFilter kind="group" id={filter.groupId} onChange={(groupId) => choose({ groupId })} />
      <SubjectFilter
        kind="assignment"
        id={filter.assignmentId}
        onChange={(assignmentId) => choose({ assignmentId })}
      />
      <SelectField
        label="Type"
        value={filter.type ?? ''}
        onChange={({ target }) => choose({ type: target.value })}
      >
        <option value="">Any</option>
        {types
          .toSorted((one, other) => one.label.localeCompare(other.label))
          .map(({ type, label }) => (
            <option key={type} value={type}>
              {label}
            </option>
          ))}
      </SelectField>
      <DayFilter label="From" day={filter.from} onChange={(from) => choose({ from }, { replace: true })} />
      <DayFilter label="To" day={filter.to} onChange={(to) => choose({ to }, { replace: true })} />
    </div>
  );
}

interface DayFilterProps {
  label: string;
  day: string | undefined;
  onChange: (day: string) => void;
}

/** A year passes through 0002, 0020 and 0202 while it is typed, and none of those is worth a request. */
function DayFilter({ label, day = '', onChange }: DayFilterProps) {
  const [field, setField] = useState({ day, typed: day });
  if (field.day !== day) setField({ day, typed: day });

  function type(typed: string) {
    setField({ day, typed });
    if (/^(2\d{3}-|$)/.test(typed)) onChange(typed);
  }

  return (
    <TextField
      label={label}
      type="date"
      max={LAST_DATE}
      value={field.typed}
      onChange={({ target }) => type(target.value)}
    />
  );
}
