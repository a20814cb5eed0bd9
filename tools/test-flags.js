import { setFlagsFromString } from 'node:v8';

/**
 * V8's flags for the processes that tests run. Most live for seconds, and by default would spend a quarter of their
 * time on optimizing code that never repays it. With these, only what stays hot is optimized.
 */
const testFlags = [
  '--wasm-tiering-budget=100000000',
  // Later releases of Node refuse this one.
  ...(process.versions.node.startsWith('20.') ? ['--interrupt-budget=600000'] : []),
];

/** Has `libs/testing` start the built product with them. The benchmarks use that library too, and must not get them. */
export function passOnTestFlags() {
  process.env.TEST_NODE_FLAGS = testFlags.join(' ');
}

export function useTestFlags() {
  setFlagsFromString(testFlags.join(' '));
  passOnTestFlags();
}
