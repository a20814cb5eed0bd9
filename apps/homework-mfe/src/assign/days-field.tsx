import { limits } from '@chalkpost/contract';
import { TextField } from '@chalkpost/ui';
import type { ReactNode } from 'react';

interface DaysFieldProps {
  label: string;
  hint?: string;
  days: number;
  onChange: (days: number) => void;
}

/** What is not a number, or is less than 0, becomes 0. */
export function DaysField({ label, hint, days, onChange }: DaysFieldProps): ReactNode {
  return (
    <TextField
      label={label}
      hint={hint}
      type="number"
      min={0}
      max={limits.runDays}
      value={days}
      error={days > limits.runDays ? { message: `This cannot exceed ${limits.runDays} days` } : undefined}
      onChange={({ target }) => onChange(Math.max(0, Math.trunc(Number(target.value)) || 0))}
    />
  );
}

export function DaysToDoField(props: Pick<DaysFieldProps, 'days' | 'onChange'>): ReactNode {
  return <DaysField label="Days to Do It" hint="It is due at the end of the last day." {...props} />;
}
