import { TestEnvironment } from 'jest-environment-jsdom';
import { fixBuiltIns } from './jest-environment.js';

/** jsdom has no `fetch`, so the mock API needs Node's classes for it, and the files and streams that they accept. */
const FROM_NODE = `Blob BroadcastChannel File Headers ReadableStream Request Response TextDecoder TextEncoder
  TransformStream URL URLSearchParams WritableStream structuredClone`.split(/\s+/);

export default class extends TestEnvironment {
  // The builds for Node need no bundler, and come in far fewer files.
  customExportConditions = ['node'];

  async setup() {
    await super.setup();
    for (const name of FROM_NODE) this.global[name] = globalThis[name];
    fixBuiltIns(this.getVmContext());
  }
}
