// What `@jest/globals` is to the tests that `jest-without-sandbox.js` runs.
import { ModernFakeTimers } from '@jest/fake-timers';
import { ModuleMocker } from 'jest-mock';

const TIMEOUT = Symbol.for('TEST_TIMEOUT_SYMBOL');
const FOR_MOCKS =
  'fn spyOn replaceProperty mocked isMockFunction clearAllMocks resetAllMocks restoreAllMocks';
const FOR_TIMERS = `useFakeTimers useRealTimers setSystemTime advanceTimersByTime advanceTimersByTimeAsync
  runAllTimers runAllTimersAsync runOnlyPendingTimers runOnlyPendingTimersAsync getTimerCount`;

export let afterAll, afterEach, beforeAll, beforeEach, describe, expect, it, jest, test;

export function beginFile(globals, config) {
  ({ afterAll, afterEach, beforeAll, beforeEach, describe, expect, it, test } = globals);
  jest = {
    ...methodsOf(new ModuleMocker(globalThis), FOR_MOCKS),
    ...methodsOf(new ModernFakeTimers({ global: globalThis, config }), FOR_TIMERS),
    setTimeout: (milliseconds) => void (globalThis[TIMEOUT] = milliseconds),
  };
}

/** The next file shares this one's globals and modules, so nothing that was replaced in them may stay. */
export function endFile() {
  jest?.restoreAllMocks();
  jest?.useRealTimers();
  delete globalThis[TIMEOUT];
}

function methodsOf(owner, names) {
  return Object.fromEntries(names.split(/\s+/).map((name) => [name, owner[name].bind(owner)]));
}
