import type { HomeworkPlan } from '@chalkpost/api-client';
import { stepSendDate } from '@chalkpost/contract';
import { Muted, type WallTime } from '@chalkpost/ui';
import type { ReactNode } from 'react';
import { ReminderField } from '../assign/reminder-field';
import { startProblem } from '../assign/run-start';
import type { ReminderDays } from '../assign/schedule';
import { useWallClock } from '../dates/use-wall-clock';
import { WallTimeFields } from '../dates/wall-time-fields';
import { isoWallTime } from '../dates/wall-times';
import { StepDates } from './step-dates';

interface StartFieldsProps {
  steps: HomeworkPlan['steps'];
  start: WallTime;
  reminderDays: ReminderDays;
  onStart: (start: WallTime) => void;
  onReminderDays: (days: ReminderDays) => void;
}

export function StartFields({
  steps,
  start,
  reminderDays,
  onStart,
  onReminderDays,
}: StartFieldsProps): ReactNode {
  const { now, zone } = useWallClock();
  const problem = startProblem(start, now);
  const isSentAtOnce =
    isoWallTime(start) <= isoWallTime(now) && steps.some((step) => step.daysAfterStart === 0);

  return (
    <>
      <WallTimeFields name="Start" value={start} error={problem} onChange={onStart} />
      <ReminderField days={reminderDays} onChange={onReminderDays} />
      {!problem && (
        <>
          <StepDates
            label="Dates"
            steps={steps.map(({ daysAfterStart: days, ...step }, place) => ({
              ...step,
              step: place,
              sendDate: stepSendDate(start.date, days),
            }))}
          />
          <Muted>
            Steps with a date are sent at {start.time} in your zone, {zone}.
            {isSentAtOnce && ' Steps scheduled for earlier today are sent at once.'}
          </Muted>
        </>
      )}
    </>
  );
}
