import { createContext, use } from 'react';
import type { Shell } from './contract';

export const ShellContext = createContext<Shell | null>(null);

export function useShell(): Shell {
  const shell = use(ShellContext);
  if (!shell) throw new Error('useShell needs a signed-in shell around it');
  return shell;
}
