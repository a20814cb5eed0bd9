import { jest } from '@jest/globals';

const errors: string[] = [];

/** React reports there what it only warns of, such as a missing key, as well as what a boundary has caught. */
export function watchConsole(): void {
  jest.spyOn(console, 'error').mockImplementation((...parts: unknown[]) => {
    errors.push(parts.map((part) => (part as Error | undefined)?.stack ?? String(part)).join(' '));
  });
}

export function expectNoErrors(): void {
  const unexpected = errors.splice(0);
  if (unexpected.length > 0) throw new Error(`Errors in the console:\n${unexpected.join('\n\n')}`);
}
