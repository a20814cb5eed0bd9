import type { Clock } from '@chalkpost/runtime';
import type { Print } from './control/protocol';

const EVERY = 1_000;

/** Prints a line at most once a second, and none for work that takes less. */
export function progressPrinter(print: Print, clock: Clock): (line: () => string) => void {
  let printedAt = clock.now();
  return (line) => {
    if (clock.now() - printedAt < EVERY) return;
    printedAt = clock.now();
    print(line());
  };
}
