import { useShell } from '@chalkpost/shell-contract';
import { Choice, Columns, Muted, SelectField, Stack, TextField } from '@chalkpost/ui';
import type { ReactNode } from 'react';
import { reminderChoices, timings, type Schedule, type ScheduleProblems } from './schedule';
import { describeWallTime } from './wall-clock';

interface ScheduleFieldsProps {
  schedule: Schedule;
  problems: ScheduleProblems;
  today: string;
  onChange: (change: Partial<Schedule>) => void;
}

export function ScheduleFields({ schedule, problems, today, onChange }: ScheduleFieldsProps): ReactNode {
  const zone = useShell().session.timeZone.replaceAll('_', ' ');
  const { timing, chosen } = schedule;
  const hints = {
    now: 'It leaves at once. Emails can take a few minutes to arrive.',
    tomorrow: `It leaves on ${describeWallTime(schedule.tomorrow)} (${zone}).`,
    scheduled: `Times are in your zone, ${zone}.`,
  };

  return (
    <>
      <Stack gap={2}>
        <Choice
          label="Send Timing"
          options={timings}
          value={timing}
          onChange={(to) => onChange({ timing: to })}
        />
        <Muted>{hints[timing]}</Muted>
      </Stack>
      {timing === 'scheduled' && (
        <Columns>
          <TextField
            label="Send Date"
            type="date"
            min={today}
            max="9999-12-31"
            value={chosen.date}
            error={problems.sendDate}
            onChange={(event) => onChange({ chosen: { ...chosen, date: event.target.value } })}
          />
          <TextField
            label="Send Time"
            type="time"
            value={chosen.time}
            onChange={(event) => onChange({ chosen: { ...chosen, time: event.target.value } })}
          />
        </Columns>
      )}
      <Columns>
        <TextField
          label="Due Date"
          type="date"
          min={today}
          max="9999-12-31"
          value={schedule.dueDate}
          hint="Due at the end of that day."
          error={problems.dueDate}
          onChange={(event) => onChange({ dueDate: event.target.value })}
        />
        <SelectField
          label="Reminders"
          hint="Only to those who still owe it."
          value={schedule.reminderDays}
          onChange={({ target }) => onChange({ reminderDays: reminderChoices[target.selectedIndex]?.[0] })}
        >
          {reminderChoices.map(([days, words]) => (
            <option key={days} value={days}>
              {words}
            </option>
          ))}
        </SelectField>
      </Columns>
    </>
  );
}
