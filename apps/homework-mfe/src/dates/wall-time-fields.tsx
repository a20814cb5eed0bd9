import { LAST_DATE } from '@chalkpost/contract';
import { TextField, type WallTime } from '@chalkpost/ui';
import type { ReactNode } from 'react';
import { FieldPair } from '../field-pair';
import { useWallClock } from './use-wall-clock';

interface WallTimeFieldsProps {
  /** What happens then, such as "Due". */
  name: string;
  value: WallTime;
  error?: { message: string };
  onChange: (value: WallTime) => void;
}

export function WallTimeFields({ name, value, error, onChange }: WallTimeFieldsProps): ReactNode {
  return (
    <FieldPair>
      <TextField
        label={`${name} Date`}
        type="date"
        min={useWallClock().now.date}
        max={LAST_DATE}
        value={value.date}
        error={error}
        onChange={({ target }) => onChange({ ...value, date: target.value })}
      />
      <TextField
        label={`${name} Time`}
        type="time"
        value={value.time}
        onChange={({ target }) => onChange({ ...value, time: target.value })}
      />
    </FieldPair>
  );
}
