import { runInContext } from 'node:vm';
import { TestEnvironment } from 'jest-environment-jsdom';
import { useTestFlags } from './test-flags.js';

useTestFlags();

/** jsdom has no `fetch`, so the mock API needs Node's classes for it, and the files and streams that they accept. */
const FROM_NODE = `Blob BroadcastChannel File Headers ReadableStream Request Response TextDecoder TextEncoder
  TransformStream URL URLSearchParams WritableStream structuredClone`.split(/\s+/);

/** None that a test replaces, as fake timers do `Date`: the constant would keep the old one. */
const BUILT_INS = `Array ArrayBuffer BigInt Boolean Buffer Error Function JSON Map Math Number Object Promise
  Reflect RegExp Set String Symbol Uint8Array WeakMap WeakSet`.split(/\s+/);

export default class extends TestEnvironment {
  // The builds for Node need no bundler, and come in far fewer files.
  customExportConditions = ['node'];

  async setup() {
    await super.setup();
    for (const name of FROM_NODE) this.global[name] = globalThis[name];
    fixBuiltIns(this.getVmContext());
  }
}

/**
 * In jest's sandbox, each use of a global such as `Object` calls into C++ and then through a proxy. Constants of
 * the same names are found first, and cost nothing.
 */
function fixBuiltIns(context) {
  runInContext(`const { ${BUILT_INS.join()} } = globalThis;`, context);
}
