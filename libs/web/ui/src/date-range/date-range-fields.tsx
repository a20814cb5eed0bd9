import { isDate, LAST_DATE } from '@chalkpost/contract';
import { useState, type ReactNode } from 'react';
import { SelectField, TextField } from '../forms/field';
import { Alert } from '../states/alert';
import styles from './date-range-fields.module.css';
import type { DateRange } from './use-date-range';

const CUSTOM = 'Custom dates';

/** A period and its two days, which show what a preset means. `children` are other filters, in the same row. */
export function DateRangeFields({ range, children }: { range: DateRange; children?: ReactNode }): ReactNode {
  const { from, to, preset, presets, choose } = range;
  const [wantsCustom, setWantsCustom] = useState(false);

  function choosePeriod(label: string) {
    const chosen = presets.find((other) => other.label === label);
    setWantsCustom(!chosen);
    if (chosen) choose(chosen);
  }

  return (
    <>
      <div className={styles.fields}>
        {children}
        <SelectField
          label="Period"
          value={preset && !wantsCustom ? preset.label : CUSTOM}
          onChange={({ target }) => choosePeriod(target.value)}
        >
          {presets.map(({ label }) => (
            <option key={label}>{label}</option>
          ))}
          <option>{CUSTOM}</option>
        </SelectField>
        <Day label="Due from" day={from} onChange={(day) => choose({ from: day, to })} />
        <Day label="Due until" day={to} onChange={(day) => choose({ from, to: day })} />
      </div>
      {range.isBackwards && <Alert tone="warning">“Due from” must not be after “Due until”.</Alert>}
    </>
  );
}

/** A year passes through 0002, 0020 and 0202 while it is typed, and none of those is worth a request. */
function Day({
  label,
  day = '',
  onChange,
}: {
  label: string;
  day?: string;
  onChange: (day?: string) => void;
}) {
  const [field, setField] = useState({ day, typed: day });
  if (field.day !== day) setField({ day, typed: day });
  return (
    <TextField
      label={label}
      type="date"
      max={LAST_DATE}
      value={field.typed}
      onChange={({ target: { value } }) => {
        setField({ day, typed: value });
        if (!value || isDate(value)) onChange(value || undefined);
      }}
      onBlur={() => setField({ day, typed: day })}
    />
  );
}
