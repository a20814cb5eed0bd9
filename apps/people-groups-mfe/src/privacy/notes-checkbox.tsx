import { Checkbox } from '@chalkpost/ui';
import type { ReactNode } from 'react';

interface NotesCheckboxProps {
  checked: boolean;
  onChange: (checked: boolean) => void;
}

export function NotesCheckbox({ checked, onChange }: NotesCheckboxProps): ReactNode {
  return (
    <Checkbox
      label="Include my notes in the export"
      checked={checked}
      onChange={(event) => onChange(event.target.checked)}
    />
  );
}
