import { useState } from 'react';
import { useSearchParams } from 'react-router';

/**
 * False while a page that was loaded with another remote's dialog open still has it.
 * Dialogs stack in the order in which they appear, so a profile must not arrive on top of that one.
 */
export function useUncovered(): boolean {
  const covered = useSearchParams()[0].has('dialog');
  const [uncovered, setUncovered] = useState(!covered);
  if (!covered && !uncovered) setUncovered(true);
  return uncovered;
}
