import type { ImportReport } from '@chalkpost/api-client';
import { Checkbox } from '@chalkpost/ui';
import type { ReactNode } from 'react';
import type { Choices } from './use-preview';

export interface OverrideProps {
  report: ImportReport;
  choices: Choices;
  onChange: (changed: Partial<Choices>) => void;
}

interface TickProps extends OverrideProps {
  /** As the route's `except` names it. */
  change: string;
  label: string;
  /** Whom it is about, where the label leaves that to the row. */
  about?: string;
}

/** One change, which is made while it is ticked. */
export function Tick({ change, label, about, choices: { except }, onChange }: TickProps): ReactNode {
  const isKindOff = except.some((kind) => change.startsWith(`${kind}.`));
  return (
    <Checkbox
      label={label}
      aria-label={about && `${about}: ${label}`}
      checked={!isKindOff && !except.includes(change)}
      disabled={isKindOff}
      onChange={({ target }) =>
        onChange({
          except: target.checked ? except.filter((other) => other !== change) : [...except, change],
        })
      }
    />
  );
}

/** A person can match only one entry, so an earlier match that named them is removed. */
export function setMatch({ choices, onChange }: OverrideProps, entry: number, personId: string | null): void {
  const others = Object.entries(choices.chosenMatches).filter(([, id]) => id === null || id !== personId);
  onChange({ chosenMatches: { ...Object.fromEntries(others), [entry]: personId } });
}
