import { Button, Checkbox } from '@chalkpost/ui';
import { useId, type ReactNode } from 'react';
import styles from './tick-list.module.css';

interface TickListProps {
  label: string;
  options: { id: string; label: string }[];
  value: string[];
  onChange: (ids: string[]) => void;
}

export function TickList({ label, options, value, onChange }: TickListProps): ReactNode {
  const labelId = useId();
  const ticked = new Set(value);
  const isAll = ticked.size === options.length;
  return (
    <div role="group" aria-labelledby={labelId}>
      <div className={styles.caption}>
        <span id={labelId}>{label}</span>
        {options.length > 2 && (
          <Button
            size="small"
            variant="ghost"
            onClick={() => onChange(isAll ? [] : options.map(({ id }) => id))}
          >
            {isAll ? 'Untick All' : 'Tick All'}
          </Button>
        )}
      </div>
      <div className={styles.options}>
        {options.map(({ id, label }) => (
          <Checkbox
            key={id}
            label={label}
            checked={ticked.has(id)}
            onChange={({ target }) =>
              onChange(target.checked ? [...value, id] : value.filter((one) => one !== id))
            }
          />
        ))}
      </div>
    </div>
  );
}
