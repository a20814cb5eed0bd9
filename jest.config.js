import { readFileSync } from 'node:fs';
import { serverSwc } from './tools/rspack/node.js';

const { paths } = JSON.parse(
  readFileSync(new URL('tsconfig.base.json', import.meta.url), 'utf8'),
).compilerOptions;

export default {
  roots: ['apps', 'libs', 'services', 'e2e'],
  testMatch: ['**/*.test.{ts,tsx}'],
  // Playwright runs the first, and `npm run test:package` the second.
  testPathIgnorePatterns: ['/e2e/browser/', '/e2e/package/'],
  extensionsToTreatAsEsm: ['.ts', '.tsx'],
  moduleNameMapper: Object.fromEntries(
    Object.entries(paths).map(([name, [file]]) => [`^${name}$`, `<rootDir>/${file}`]),
  ),
  transform: { '\\.(tsx?|js)$': ['@swc/jest', serverSwc] },
  // CommonJS code requires these ES modules. Node can do that, and jest cannot.
  transformIgnorePatterns: [
    '/node_modules/(?!(.*/)?(path-to-regexp|cookie|content-disposition)/)',
    '/tools/',
  ],
  reporters: ['default', '<rootDir>/tools/skipped-reporter.js'],
  testTimeout: 90_000,
  maxWorkers: 2,
  workerIdleMemoryLimit: '1GB',
};
