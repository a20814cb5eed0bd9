import { randomKey } from '@chalkpost/api-client';

/** Reads "2", "0,5" or "−1". Anything else is NaN, which fails every comparison with a limit. */
export function numberIn(typed: string): number {
  const plain = typed.trim().replace(',', '.').replace(/^[−–]/, '-');
  return /^[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/i.test(plain) ? Number(plain) : NaN;
}

export function linesIn(typed: string): string[] {
  return typed
    .split('\n')
    .map((line) => line.trim())
    .filter(Boolean);
}

/** Chosen here, so that a rubric item can name a question that has not been saved yet. */
export function newItemId(): string {
  return randomKey().slice(0, 12);
}
