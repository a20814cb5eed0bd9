import { Checkbox, Muted, Stack } from '@chalkpost/ui';
import type { ReactNode } from 'react';

interface NotifyFieldProps {
  checked: boolean;
  onChange: (checked: boolean) => void;
}

export function NotifyField({ checked, onChange }: NotifyFieldProps): ReactNode {
  return (
    <Stack gap={1}>
      <Checkbox
        label="Email them what changed"
        checked={checked}
        onChange={({ target }) => onChange(target.checked)}
      />
      <Muted>
        {checked
          ? 'It goes to the students and guardians who got the homework, unless they have unsubscribed.'
          : 'Their pages and later reminders show the correction. The email that they have stays wrong.'}
      </Muted>
    </Stack>
  );
}
