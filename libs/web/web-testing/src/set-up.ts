// Jest runs this before each file of an app's tests.
import '@testing-library/jest-dom/jest-globals';
import { afterEach, beforeEach, jest } from '@jest/globals';
import { cleanup, configure } from '@testing-library/react/pure';
import { fillBrowserGaps } from './browser-gaps';
import { expectNoErrors, watchConsole } from './console-watch';
import { expectAllAnswered, startMockApi } from './network';
import { patience } from './settled';

/** A Monday morning in London, where the teacher is. The clocks go forward on 28 March. */
const now = Date.parse('2027-03-01T10:00Z');

configure({ asyncUtilTimeout: patience });
fillBrowserGaps();

beforeEach(() => {
  // Only the date stands still. Timers run as usual.
  jest.useFakeTimers({
    now,
    doNotFake: [
      'setTimeout',
      'clearTimeout',
      'setInterval',
      'clearInterval',
      'requestAnimationFrame',
      'cancelAnimationFrame',
      'queueMicrotask',
      'nextTick',
      'performance',
      'hrtime',
    ],
  });
  watchConsole();
  startMockApi();
});

afterEach(() => {
  cleanup();
  localStorage.clear();
  sessionStorage.clear();
  jest.restoreAllMocks();
  expectNoErrors();
  expectAllAnswered();
});
