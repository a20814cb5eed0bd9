import { useShell, type DialogInputs } from '@chalkpost/shell-contract';
import { Button } from '@chalkpost/ui';
import { Send } from 'lucide-react';
import type { ReactNode } from 'react';

interface AssignButtonProps {
  to: DialogInputs['homework/assign'];
  /** The main action, where there is room for its icon. */
  primary?: boolean;
}

export function AssignButton({ to, primary }: AssignButtonProps): ReactNode {
  const { openDialog } = useShell();
  return (
    <Button
      size="small"
      {...(primary && { variant: 'primary', icon: Send })}
      onClick={() => openDialog('homework/assign', to)}
    >
      Assign Homework
    </Button>
  );
}
