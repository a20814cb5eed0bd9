import { useShell, type DialogInputs } from '@chalkpost/shell-contract';
import { Button } from '@chalkpost/ui';
import type { ReactNode } from 'react';

export function AssignButton({ to }: { to: DialogInputs['homework/assign'] }): ReactNode {
  const { openDialog } = useShell();
  return (
    <Button size="small" onClick={() => openDialog('homework/assign', to)}>
      Assign Homework
    </Button>
  );
}
