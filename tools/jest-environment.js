import { setFlagsFromString } from 'node:v8';
import { runInContext } from 'node:vm';
import { TestEnvironment } from 'jest-environment-node';
import { passOnTestFlags, testFlags } from './test-flags.js';

setFlagsFromString(testFlags.join(' '));
passOnTestFlags();

/** None that a test replaces, as fake timers do `Date`: the constant would keep the old one. */
const BUILT_INS = `Array ArrayBuffer BigInt Boolean Buffer Error Function JSON Map Math Number Object Promise
  Reflect RegExp Set String Symbol Uint8Array WeakMap WeakSet`.split(/\s+/);

export default class extends TestEnvironment {
  async setup() {
    await super.setup();
    fixBuiltIns(this.getVmContext());
  }
}

/**
 * In jest's sandbox, each use of a global such as `Object` calls into C++ and then through a proxy. Constants of
 * the same names are found first, and cost nothing.
 */
export function fixBuiltIns(context) {
  runInContext(`const { ${BUILT_INS.join()} } = globalThis;`, context);
}
