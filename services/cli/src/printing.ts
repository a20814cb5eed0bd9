import type { Clock } from '@chalkpost/runtime';

/** Takes a line for the operator, who may be at the other end of the control socket. */
export type Print = (line: string) => void;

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
