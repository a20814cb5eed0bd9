import type { ReactNode } from 'react';
import type { SlotName, SlotProps } from './contract';
import { useShell } from './shell-context';

export function Slot<Name extends SlotName>(props: SlotProps<Name>): ReactNode {
  const shell = useShell();
  return <shell.Slot {...props} />;
}
