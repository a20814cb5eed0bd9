import { Checkbox, Muted, Section, SelectField, Stack } from '@chalkpost/ui';
import { useState, type ReactNode } from 'react';
import { DaysField, DaysToDoField } from '../assign/days-field';
import { FieldPair } from '../field-pair';
import type { Timing } from './plan-text';

const presets = [0, 7, 14, 21, 28];

interface PlanSchedulingProps {
  timing: Timing;
  /** It has nothing before it to wait for. */
  first: boolean;
  onChange: (timing: Timing) => void;
}

export function PlanScheduling({ timing, first, onChange }: PlanSchedulingProps): ReactNode {
  const { daysAfterStart, waitsForHandIn, dueAfterDays } = timing;
  const [custom, setCustom] = useState(!presets.includes(daysAfterStart));
  const change = (changes: Partial<Timing>) => onChange({ ...timing, ...changes });

  function choose(value: string) {
    setCustom(value === 'custom');
    if (value !== 'custom') change({ daysAfterStart: Number(value) });
  }

  return (
    <Section title="Plan Scheduling">
      <Stack>
        {!first && (
          <Checkbox
            label="Wait until the student has handed in the one before"
            checked={waitsForHandIn}
            onChange={({ target }) => change({ waitsForHandIn: target.checked })}
          />
        )}
        {waitsForHandIn && (
          <Muted>Each student gets it at their own pace, with the full time to do it.</Muted>
        )}
        <FieldPair>
          {!waitsForHandIn && (
            <SelectField
              label="When to Send"
              hint="Week 1 is the day the plan starts."
              value={custom ? 'custom' : daysAfterStart}
              onChange={({ target }) => choose(target.value)}
            >
              {presets.map((days, week) => (
                <option key={days} value={days}>
                  Week {week + 1}
                </option>
              ))}
              <option value="custom">Custom days</option>
            </SelectField>
          )}
          {!waitsForHandIn && custom && (
            <DaysField
              label="Days After Start"
              days={daysAfterStart}
              onChange={(days) => change({ daysAfterStart: days })}
            />
          )}
          <DaysToDoField days={dueAfterDays} onChange={(days) => change({ dueAfterDays: days })} />
        </FieldPair>
      </Stack>
    </Section>
  );
}
