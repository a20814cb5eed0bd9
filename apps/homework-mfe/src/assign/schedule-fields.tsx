import { Choice, Muted, SelectField, Stack } from '@chalkpost/ui';
import type { ReactNode } from 'react';
import { reminderChoices, timings, type Schedule, type ScheduleProblems } from './schedule';
import { useWallClock } from './use-wall-clock';
import { describeWallTime } from './wall-clock';
import { WallTimeFields } from './wall-time-fields';

interface ScheduleFieldsProps {
  schedule: Schedule;
  problems: ScheduleProblems;
  expectsWork: boolean;
  onChange: (change: Partial<Schedule>) => void;
}

export function ScheduleFields({
  schedule,
  problems,
  expectsWork,
  onChange,
}: ScheduleFieldsProps): ReactNode {
  const { zone } = useWallClock();
  const { timing } = schedule;
  const hints = {
    now: 'It leaves at once. Emails can take a few minutes to arrive.',
    tomorrow: `It leaves on ${describeWallTime(schedule.tomorrow)}.`,
    scheduled: 'It leaves at the time that you choose.',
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
        <Muted>
          {hints[timing]} Times are in your zone, {zone}.
        </Muted>
      </Stack>
      {timing === 'scheduled' && (
        <WallTimeFields
          name="Send"
          value={schedule.chosen}
          error={problems.sendDate}
          onChange={(chosen) => onChange({ chosen })}
        />
      )}
      <WallTimeFields
        name="Due"
        value={schedule.due}
        error={problems.dueDate}
        onChange={(due) => onChange({ due })}
      />
      {expectsWork && (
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
      )}
    </>
  );
}
