import type { ImportReport } from '@chalkpost/api-client';
import { SelectField } from '@chalkpost/ui';
import type { ReactNode } from 'react';
import styles from './import.module.css';
import { Options } from './reading-choices';

type Column = ImportReport['columns'][number];

const uses: Record<Column['use'], string> = {
  unused: 'Do not import',
  fullName: 'Full name',
  exactName: 'Name, exactly as written',
  firstName: 'First name',
  middleName: 'Middle name',
  lastName: 'Last name',
  email: 'Email',
  username: 'Username (used where Email is empty)',
  guardianEmail: 'Guardian email',
  group: 'Group (commas are part of its name)',
  groups: 'Groups',
  notes: 'Notes',
  externalId: 'Student ID',
  unsubscribed: 'Unsubscribed',
  guardianUnsubscribed: 'Guardian unsubscribed',
  role: 'Role (skips staff)',
};

interface ColumnChoicesProps {
  columns: Column[];
  /** As the route takes them, with commas between. */
  chosen?: string;
  onChange: (chosen: string) => void;
}

export function ColumnChoices({ columns, chosen, onChange }: ColumnChoicesProps): ReactNode {
  const current = chosen?.split(',') ?? columns.map(({ use }) => use);
  if (columns.length === 0) return null;
  return (
    <div className={styles.choices} role="group" aria-label="Columns">
      {columns.map(
        ({ heading, samples }, index) =>
          (heading !== null || samples.length > 0) && (
            <SelectField
              key={index}
              label={heading ?? `Column ${index + 1}`}
              hint={samples.join(' · ')}
              value={current[index]}
              onChange={({ target }) =>
                onChange(current.map((use, at) => (at === index ? target.value : use)).join())
              }
            >
              <Options labels={uses} />
            </SelectField>
          ),
      )}
    </div>
  );
}
