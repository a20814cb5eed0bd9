import { jest } from '@jest/globals';

let errors: string[] = [];
let allowed: RegExp[] = [];

/** React reports there what it only warns of, such as a missing key, as well as what a boundary has caught. */
export function watchConsole(): void {
  [errors, allowed] = [[], []];
  jest.spyOn(console, 'error').mockImplementation((...parts: unknown[]) => {
    errors.push(parts.map((part) => (part as Error | undefined)?.stack ?? String(part)).join(' '));
  });
}

/** For this test only. Any other error in the console fails it. */
export function allowErrors(pattern: RegExp): void {
  allowed.push(pattern);
}

export function expectNoErrors(): void {
  const unexpected = errors.splice(0).filter((error) => !allowed.some((pattern) => pattern.test(error)));
  if (unexpected.length > 0) throw new Error(`Errors in the console:\n${unexpected.join('\n\n')}`);
}
