import { execFileSync, spawnSync } from 'node:child_process';

const bin = (name) => `node_modules/.bin/${name}`;

/** Lints `code` as if it were the test file `path`, so that nothing is written into the tree. */
function lint(path, code) {
  const { stdout } = spawnSync(bin('eslint'), ['--stdin', '--stdin-filename', path, '--format', 'json'], {
    input: code,
    encoding: 'utf8',
    // Under CI the parser would otherwise read the file from disk, and not what it is given.
    env: { ...process.env, TSESTREE_SINGLE_RUN: 'false' },
  });
  return JSON.parse(stdout)[0].messages.map(({ ruleId }) => ruleId);
}

// Without a cached project graph the rule only warns that it was skipped.
beforeAll(() => execFileSync(bin('nx'), ['show', 'projects']));

it.each([
  ['browser code importing server code', 'apps/shell/src/planted.test.ts', '@chalkpost/database'],
  ['an app importing an app', 'apps/shell/src/planted.test.ts', '../../billing-mfe/src/remote'],
  ['a service importing a service', 'services/projector/src/planted.test.ts', '@chalkpost/notifier'],
  ['a library importing a service', 'libs/mail/src/planted.test.ts', '@chalkpost/projector'],
  ['the domain importing a library', 'libs/domain/src/planted.test.ts', '@chalkpost/runtime'],
  ['product code importing test code', 'libs/mail/src/index.ts', '@chalkpost/testing'],
])('the linter refuses %s', (_, path, target) => {
  expect(lint(path, `export * from '${target}';\n`)).toEqual(['@nx/enforce-module-boundaries']);
});

it('the linter refuses I/O in the domain', () => {
  expect(lint('libs/domain/src/index.ts', `export * from 'node:fs';\n`)).toEqual(['no-restricted-imports']);
});

it('the linter lets a service import a library', () => {
  expect(lint('services/projector/src/planted.test.ts', `export * from '@chalkpost/database';\n`)).toEqual(
    [],
  );
});
