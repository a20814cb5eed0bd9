import { formatWallTime } from '@chalkpost/contract';
import { Choice, Muted, Stack, TextField } from '@chalkpost/ui';
import type { ReactNode } from 'react';
import { useWallClock } from '../dates/use-wall-clock';
import { WallTimeFields } from '../dates/wall-time-fields';
import { ReminderField } from './reminder-field';
import { RepeatFields } from './repeat-fields';
import { timings, timingsWithRepeat, type Schedule, type ScheduleProblems } from './schedule';

interface ScheduleFieldsProps {
  schedule: Schedule;
  problems: ScheduleProblems;
  expectsWork: boolean;
  mayRepeat: boolean;
  onChange: (change: Partial<Schedule>) => void;
}

export function ScheduleFields({
  schedule,
  problems,
  expectsWork,
  mayRepeat,
  onChange,
}: ScheduleFieldsProps): ReactNode {
  const { zone } = useWallClock();
  const { timing } = schedule;
  const hints = {
    now: 'It is sent at once. Emails can take a few minutes to arrive.',
    tomorrow: schedule.tomorrow.time
      ? `It is sent on ${formatWallTime(schedule.tomorrow)}.`
      : 'It is sent tomorrow.',
    scheduled: 'It is sent at the time that you choose.',
    weekly: 'It is sent every week, on the days that you choose.',
  };

  return (
    <>
      <Stack gap={2}>
        <Choice
          label="Send Timing"
          options={(mayRepeat ? timingsWithRepeat : timings) as typeof timingsWithRepeat}
          value={timing}
          onChange={(to) => onChange({ timing: to })}
        />
        <Muted>
          {hints[timing]} Times are in your zone, {zone}.
        </Muted>
      </Stack>
      {timing === 'tomorrow' && (
        <TextField
          label="Send Time"
          type="time"
          value={schedule.tomorrow.time}
          error={problems.sendDate}
          onChange={({ target }) => onChange({ tomorrow: { ...schedule.tomorrow, time: target.value } })}
        />
      )}
      {timing === 'scheduled' && (
        <WallTimeFields
          name="Send"
          value={schedule.chosen}
          error={problems.sendDate}
          onChange={(chosen) => onChange({ chosen })}
        />
      )}
      {timing === 'weekly' ? (
        <RepeatFields repeat={schedule.repeat} onChange={(repeat) => onChange({ repeat })} />
      ) : (
        <WallTimeFields
          name="Due"
          value={schedule.due}
          error={problems.dueDate}
          onChange={(due) => onChange({ due })}
        />
      )}
      {expectsWork && (
        <ReminderField days={schedule.reminderDays} onChange={(reminderDays) => onChange({ reminderDays })} />
      )}
    </>
  );
}
