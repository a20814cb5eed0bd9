import { execFileSync } from 'node:child_process';

const BOUNDARIES = '@nx/enforce-module-boundaries';
const RULE = 'libs/contexts/homework/src/extensions/extend.rules.ts';

const cases = [
  ...[
    ['browser code importing server code', 'apps/shell/src/planted.test.ts', '@chalkpost/database'],
    ['an app importing an app', 'apps/shell/src/planted.test.ts', '../../billing-mfe/src/remote'],
    ['a service importing a service', 'services/projector/src/planted.test.ts', '@chalkpost/notifier'],
    ['a library importing a service', 'libs/infra/mail/src/planted.test.ts', '@chalkpost/projector'],
    ['infrastructure importing a context', 'libs/infra/mail/src/planted.test.ts', '@chalkpost/homework'],
    ['a context importing a higher one', 'libs/contexts/roster/src/planted.test.ts', '@chalkpost/homework'],
    ['homework importing billing', 'libs/contexts/homework/src/planted.test.ts', '@chalkpost/billing'],
    ['product code importing test code', 'libs/infra/mail/src/index.ts', '@chalkpost/testing'],
    ['an app importing the mock API', 'apps/shell/src/app.tsx', '@chalkpost/mock-api'],
    ['an app importing the test harness', 'apps/shell/src/app.tsx', '@chalkpost/web-testing'],
  ].map(([what, path, target]) => [`refuses ${what}`, path, target, [BOUNDARIES]]),
  ...[
    ['I/O in a rule', RULE, 'node:fs'],
    ['a rule importing what is no rule', RULE, '../instances/instance-queries'],
    ['a rule importing a whole context', RULE, '@chalkpost/roster'],
    ['the notifier importing a context', 'services/notifier/src/notifier.ts', '@chalkpost/homework'],
    ['auth/ importing a feature', 'services/command-api/src/auth/create-auth.ts', '../billing/billing.dto'],
    ['http/ importing auth/', 'services/command-api/src/http/problems.ts', '../auth/create-auth'],
  ].map(([what, path, target]) => [`refuses ${what}`, path, target, ['no-restricted-imports']]),
  ['lets a rule import the rules of a lower context', RULE, '@chalkpost/roster/rules', []],
  [
    'refuses the part of the router that is not shared',
    'libs/web/ui/src/index.ts',
    'react-router',
    ['no-restricted-imports'],
  ],
  ['lets a service import a library', 'services/projector/src/planted.test.ts', '@chalkpost/database', []],
];

let broken;

// ESLint takes seconds to start, so one process lints all cases. Nothing is written into the tree.
beforeAll(() => {
  // Without a cached project graph the rule only warns that it was skipped.
  execFileSync('node_modules/.bin/nx', ['show', 'projects']);
  const answer = execFileSync(process.execPath, ['e2e/workspace/lint-planted.mjs'], {
    input: JSON.stringify(cases.map(([, path, target]) => [path, `export * from '${target}';\n`])),
    // Under CI the parser would otherwise read the file from disk, and not what it is given.
    env: { ...process.env, TSESTREE_SINGLE_RUN: 'false' },
  });
  broken = JSON.parse(answer);
}, 240_000);

cases.forEach(([title, , , rules], index) =>
  it(`the linter ${title}`, () => expect(broken[index]).toEqual(rules)),
);
