import { SelectField } from '@chalkpost/ui';
import type { ReactNode } from 'react';
import { reminderChoices, type ReminderDays } from './schedule';

interface ReminderFieldProps {
  days: ReminderDays;
  onChange: (days: ReminderDays) => void;
}

export function ReminderField({ days, onChange }: ReminderFieldProps): ReactNode {
  return (
    <SelectField
      label="Reminders"
      hint="Only to those who still owe it."
      value={days}
      onChange={({ target }) => onChange(reminderChoices[target.selectedIndex]?.[0] ?? days)}
    >
      {reminderChoices.map(([value, words]) => (
        <option key={value} value={value}>
          {words}
        </option>
      ))}
    </SelectField>
  );
}
