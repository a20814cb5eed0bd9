import { counted, formatDay, LAST_DATE } from '@chalkpost/contract';
import { Alert, Checkbox, FieldGroup, Muted, TextField, weekdayNames } from '@chalkpost/ui';
import type { ReactNode } from 'react';
import { useWallClock } from '../dates/use-wall-clock';
import { WallTimeFields } from '../dates/wall-time-fields';
import { isoWallTime } from '../dates/wall-times';
import { FieldPair } from '../field-pair';
import { DaysToDoField } from './days-field';
import { repeatDates, repeatProblems, repeatWeeks, type Repeat } from './repeat';
import styles from './repeat-fields.module.css';

interface RepeatFieldsProps {
  repeat: Repeat;
  onChange: (repeat: Repeat) => void;
}

export function RepeatFields({ repeat, onChange }: RepeatFieldsProps): ReactNode {
  const problems = repeatProblems(repeat, useWallClock().now);
  const change = (changes: Partial<Repeat>) => onChange({ ...repeat, ...changes });
  const hasDates = !problems.weekdays && !problems.start && !problems.endDate;
  const problem = problems.weekdays ?? problems.skippedWeeks;

  return (
    <>
      <FieldGroup label="Days">
        <div className={styles.weekdays}>
          {weekdayNames.map((name, place) => (
            <Checkbox
              key={name}
              label={name.slice(0, 3)}
              aria-label={name}
              checked={repeat.weekdays.includes(place + 1)}
              onChange={() => change({ weekdays: toggled(repeat.weekdays, place + 1) })}
            />
          ))}
        </div>
      </FieldGroup>
      <WallTimeFields
        name="Start"
        value={repeat.start}
        error={problems.start}
        onChange={(start) => change({ start })}
      />
      <FieldPair>
        <TextField
          label="End Date"
          type="date"
          min={repeat.start.date}
          max={LAST_DATE}
          value={repeat.endDate}
          error={problems.endDate}
          onChange={({ target }) => change({ endDate: target.value })}
        />
        <DaysToDoField days={repeat.dueAfterDays} onChange={(dueAfterDays) => change({ dueAfterDays })} />
      </FieldPair>
      {hasDates && <Weeks repeat={repeat} onChange={onChange} />}
      {problem && <Alert tone="danger">{problem.message}</Alert>}
    </>
  );
}

function Weeks({ repeat, onChange }: RepeatFieldsProps) {
  const { now } = useWallClock();
  const { skippedWeeks, start } = repeat;
  const dates = repeatDates(repeat);
  const isSentAtOnce = dates[0] && isoWallTime({ ...start, date: dates[0] }) <= isoWallTime(now);
  return (
    <FieldGroup label="Dates">
      <div className={styles.weeks}>
        {repeatWeeks(repeat).map(({ monday, dates }) => (
          <Checkbox
            key={monday}
            label={dates.map((date) => formatDay(date, { year: false })).join(' · ')}
            checked={!skippedWeeks.includes(monday)}
            onChange={() => onChange({ ...repeat, skippedWeeks: toggled(skippedWeeks, monday) })}
          />
        ))}
      </div>
      <Muted>
        It is sent {counted(dates.length, 'time')}. {isSentAtOnce && 'The first is sent at once. '}Untick a
        week to skip it.
      </Muted>
    </FieldGroup>
  );
}

function toggled<Value>(values: Value[], value: Value) {
  return values.includes(value) ? values.filter((other) => other !== value) : [...values, value];
}
