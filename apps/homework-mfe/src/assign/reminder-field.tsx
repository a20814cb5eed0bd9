import { SelectField } from '@chalkpost/ui';
import type { ReactNode } from 'react';
import { reminderChoices, type ReminderDays } from './schedule';

const words: Record<ReminderDays, string> = {
  1: 'Every day',
  2: 'Every 2 days',
  3: 'Every 3 days',
  7: 'Every week',
  0: 'Disabled',
};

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
      onChange={({ target }) => onChange(reminderChoices[target.selectedIndex] ?? days)}
    >
      {reminderChoices.map((value) => (
        <option key={value} value={value}>
          {words[value]}
        </option>
      ))}
    </SelectField>
  );
}
