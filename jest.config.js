import { readdirSync, readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { serverSwc } from './tools/rspack/node.js';

const { paths } = JSON.parse(
  readFileSync(new URL('tsconfig.base.json', import.meta.url), 'utf8'),
).compilerOptions;

/** What `npm test` runs, which must stay under four minutes on two cores. CI runs the others too. */
const quickUnderE2e = [
  'workspace/engines',
  ...['sending', 'handing-in', 'reminding', 'reviewing', 'tenancy', 'requests'].map((name) => `api/${name}`),
].map((name) => `<rootDir>/e2e/${name}.test.ts`);

const aliases = Object.fromEntries(
  Object.entries(paths).map(([name, [file]]) => [`^${name}$`, `<rootDir>/${file}`]),
);

const inNode = {
  roots: ['libs', 'services', 'e2e'],
  testRunner: '<rootDir>/tools/jest-without-sandbox.js',
  // The runner compiles the tests itself. This is for `--findRelatedTests` and `--onlyChanged`.
  moduleNameMapper: aliases,
  transform: {},
};

/** An app's own tests, which need no server, browser or build. */
function inJsdom(folder) {
  return {
    displayName: basename(folder),
    roots: [folder],
    testMatch: [`<rootDir>/${folder}/**/*.test.{ts,tsx}`],
    extensionsToTreatAsEsm: ['.ts', '.tsx'],
    transform: { '\\.(tsx?|js)$': ['@swc/jest', serverSwc] },
    transformIgnorePatterns: ['/node_modules/', '/tools/'],
    testEnvironment: '<rootDir>/tools/jsdom-environment.js',
    setupFilesAfterEnv: ['<rootDir>/libs/web/web-testing/src/set-up.ts'],
    moduleNameMapper: {
      '\\.(css|svg)$': '<rootDir>/libs/web/web-testing/src/asset.ts',
      ...aliases,
    },
  };
}

export default {
  projects: [
    ...readdirSync(new URL('apps', import.meta.url)).map((app) => inJsdom(`apps/${app}`)),
    inJsdom('libs/web/web-testing'),
    {
      ...inNode,
      displayName: 'quick',
      testMatch: ['<rootDir>/{libs,services}/**/*.test.{ts,tsx}', ...quickUnderE2e],
      testPathIgnorePatterns: ['<rootDir>/libs/web/web-testing/'],
    },
    {
      ...inNode,
      displayName: 'slow',
      testMatch: ['<rootDir>/e2e/**/*.test.{ts,tsx}'],
      // Playwright runs the first.
      testPathIgnorePatterns: ['<rootDir>/e2e/browser/', '<rootDir>/e2e/package/', ...quickUnderE2e],
    },
    { ...inNode, displayName: 'package', testMatch: ['<rootDir>/e2e/package/*.test.ts'] },
  ],
  reporters: ['default', '<rootDir>/tools/skipped-reporter.js'],
  testSequencer: '<rootDir>/tools/jest-sequencer.js',
  testTimeout: 90_000,
  // One more than CI has cores, since a test often waits for a server or another process.
  maxWorkers: 3,
  // A worker keeps the modules of every file that it has run, and near its heap's limit it spends its time collecting.
  workerIdleMemoryLimit: '1500MB',
  // On a busy machine, a worker with nothing left to do can need more than jest's half a second to free its memory.
  workerGracefulExitTimeout: 5_000,
};
