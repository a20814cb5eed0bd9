import type { ReactNode } from 'react';
import { SelectField } from './field';

interface Listed {
  id: string;
  name: string;
  archived: boolean;
  deleted: boolean;
}

interface GroupSelectProps {
  groups?: Listed[];
  failed: boolean;
  value?: string;
  /** Empty for everyone. */
  onChange: (id: string) => void;
}

/** Today's groups by name, and apart from them those that are archived or deleted. */
export function GroupSelect({ groups = [], failed, value, onChange }: GroupSelectProps): ReactNode {
  const options = (fits: (group: Listed) => boolean) =>
    groups
      .filter(fits)
      .toSorted((one, other) => one.name.localeCompare(other.name, 'en', { numeric: true }))
      .map(({ id, name }) => (
        <option key={id} value={id}>
          {name}
        </option>
      ));
  const apart = (label: string, fits: (group: Listed) => boolean) =>
    groups.some(fits) && <optgroup label={label}>{options(fits)}</optgroup>;

  return (
    <SelectField
      label="Group"
      hint={failed ? 'Failed to fetch groups' : undefined}
      value={value ?? ''}
      onChange={({ target }) => onChange(target.value)}
    >
      <option value="">Everyone</option>
      {value && !groups.some(({ id }) => id === value) && <option value={value}>-</option>}
      {options(({ archived, deleted }) => !archived && !deleted)}
      {apart('Archived groups', ({ archived, deleted }) => archived && !deleted)}
      {apart('Deleted groups', ({ deleted }) => deleted)}
    </SelectField>
  );
}
