// Jest's `testRunner` for the server's tests. Jest would give each file a sandbox, and load and warm up Nest,
// better-auth and PGlite in it again, which takes longer than most files' tests do. This has Node import the file,
// so a worker loads each module once. The price: there is no `jest.mock`, and a module's state outlives a file.
import { createRequire, register } from 'node:module';
import { pathToFileURL } from 'node:url';
import { beginFile, endFile } from './jest-globals.js';
import { useTestFlags } from './test-flags.js';

const require = createRequire(import.meta.url);
const runWithCircus = require('jest-circus/runner').default;

useTestFlags();
process.setSourceMapsEnabled(true);
register('./typescript-hooks.js', import.meta.url);

export default async function runFile(globalConfig, config, environment, runtime, path, send) {
  // Jest has put in its own, which knows only the source maps of what it has compiled.
  delete Error.prepareStackTrace;
  const { console } = globalThis;
  globalThis.console = environment.global.console;

  const inThisRealm = {
    requireInternalModule: loadCircusAfresh,
    requireModule: require,
    setGlobalsForRuntime: (globals) => beginFile(globals, config),
    unstable_shouldLoadAsEsm: () => true,
    // A file that two projects or two runs in one process share must declare its tests each time.
    unstable_importModule: (file) => import(`${pathToFileURL(file)}?${crypto.randomUUID()}`),
    enterTestCode: () => undefined,
    leaveTestCode: () => undefined,
  };
  try {
    return await runWithCircus(globalConfig, config, { global: globalThis }, inThisRealm, path, send);
  } finally {
    endFile();
    globalThis.console = console;
  }
}

/** Circus expects to be loaded once for each file, and keeps that file's tests and listeners in globals. */
function loadCircusAfresh(file) {
  delete globalThis[Symbol.for('EVENT_HANDLERS')];
  delete require.cache[file];
  return require(file);
}
