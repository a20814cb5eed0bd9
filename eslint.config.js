import { readFileSync } from 'node:fs';
import js from '@eslint/js';
import nx from '@nx/eslint-plugin';
import reactHooks from 'eslint-plugin-react-hooks';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import typescript from 'typescript-eslint';

const tests = ['**/*.test.{ts,tsx}', '**/*.{contract,test-kit}.{ts,tsx}', 'e2e/**'];
const browser = ['apps/**/*.{ts,tsx}', 'libs/web/{ui,api-client,shell-contract,web-testing}/**/*.{ts,tsx}'];

const sharedRouter = readFileSync(new URL('tools/rspack/shared-router.js', import.meta.url), 'utf8');
const onlySharedRouter = {
  name: 'react-router',
  allowImportNames: sharedRouter.match(/(?<=^ {2})\w+(?=,$)/gm),
  allowTypeImports: true,
  message: 'The shell shares only what tools/rspack/shared-router.js lists.',
};

/** From the lowest to the highest. */
const contexts = ['kernel', 'accounts', 'roster', 'homework', 'schedules', 'billing', 'audit', 'all'];

/** Imports point one way: services to contexts, a context to lower ones, and all of them to the infrastructure. */
function boundaries({ allow }) {
  const server = ['type:context', 'type:infra'];
  const depConstraints = [
    { sourceTag: 'type:app', onlyDependOnLibsWithTags: ['type:lib'] },
    { sourceTag: 'type:lib', onlyDependOnLibsWithTags: ['type:lib'] },
    { sourceTag: 'type:cli', onlyDependOnLibsWithTags: ['type:service', 'type:demo', ...server] },
    { sourceTag: 'type:service', onlyDependOnLibsWithTags: server },
    { sourceTag: 'type:demo', onlyDependOnLibsWithTags: ['type:infra'] },
    ...contexts.map((name, level) => ({
      sourceTag: `context:${name}`,
      onlyDependOnLibsWithTags: [
        'type:infra',
        ...contexts.slice(0, level).map((lower) => `context:${lower}`),
      ],
    })),
    { sourceTag: 'type:infra', onlyDependOnLibsWithTags: ['type:infra'] },
    { sourceTag: 'type:contract', onlyDependOnLibsWithTags: [] },
    { sourceTag: 'type:testing', onlyDependOnLibsWithTags: [] },
    { sourceTag: 'type:web-testing', onlyDependOnLibsWithTags: ['type:lib', 'type:web-testing'] },
    { sourceTag: 'type:e2e', onlyDependOnLibsWithTags: ['side:server', 'type:testing'] },
    { sourceTag: 'side:browser', onlyDependOnLibsWithTags: ['side:browser'] },
    { sourceTag: 'side:server', onlyDependOnLibsWithTags: ['side:server'] },
  ].map(({ sourceTag, onlyDependOnLibsWithTags: tags }) => ({
    sourceTag,
    // What the server and the browser agree on is open to all.
    onlyDependOnLibsWithTags: [...tags, 'type:contract'],
  }));
  return { '@nx/enforce-module-boundaries': ['error', { allow, depConstraints }] };
}

/** The folders of command-api, from the lowest to the highest. The last are peers, since a route may join contexts. */
const apiLayers = ['http', 'cqrs', 'auth', [...contexts.slice(1, -1), 'site'].join('|')];

function refusing(files, ignores, regex, message) {
  return {
    files,
    ignores,
    rules: { 'no-restricted-imports': ['error', { patterns: [{ regex, message }] }] },
  };
}

/** `others` matches what these files may import, beside the contract and three libraries that do no I/O. */
function pure(files, others) {
  const regex = `^(?!${others}|@chalkpost/contract$|luxon$|immutable$|@noble/hashes/)`;
  const config = refusing(
    files,
    tests,
    regex,
    'Rules import only other rules, use no framework and do no I/O.',
  );
  const now = { object: 'Date', property: 'now', message: 'Pass the time in.' };
  return { ...config, rules: { ...config.rules, 'no-restricted-properties': ['error', now] } };
}

/** Dates for people are written by libs/contract/src/date-wording.ts alone. Luxon may write the machine's forms. */
const ownDateWording = [
  'NewExpression[callee.property.name=/^(DateTimeFormat|RelativeTimeFormat)$/][arguments.length>0]',
  'CallExpression[callee.property.name=/^(DateTimeFormat|RelativeTimeFormat)$/][arguments.length>0]',
  'MemberExpression[property.name=/^to(LocaleDateString|LocaleTimeString|DateString|TimeString|LocaleParts|Relative)$/]',
  'CallExpression[callee.property.name="toLocaleString"][arguments.length=0]',
  'CallExpression[callee.property.name="toLocaleString"][callee.object.callee.name="Date"]',
  'CallExpression[callee.property.name="toLocaleString"] Identifier[name=/^(DateTime|(date|time)Style|timeZone|year|month|weekday|day|hour)$/]',
  'CallExpression[callee.property.name="toFormat"]:not([arguments.0.value=/^yyyy-(MM|LL)-dd( HH:mm)?$/])',
].map((selector) => ({
  selector,
  message: 'Write dates with useTimes, or with date-wording.ts of the contract.',
}));

export default defineConfig(
  { ignores: ['dist', 'data', '.nx', 'test-results', '**/*.generated.*'] },
  js.configs.recommended,
  { languageOptions: { globals: globals.node }, plugins: { '@nx': nx } },
  { files: ['**/*.{ts,tsx}'], extends: [typescript.configs.strict], rules: boundaries({ allow: [] }) },
  {
    files: ['**/*.{ts,tsx}'],
    ignores: tests,
    extends: [typescript.configs.recommendedTypeCheckedOnly],
    languageOptions: {
      parserOptions: {
        project: ['tsconfig.server.json', 'tsconfig.browser.json', 'tsconfig.web-tests.json'],
      },
    },
    rules: {
      '@typescript-eslint/explicit-module-boundary-types': 'error',
      '@typescript-eslint/no-extraneous-class': ['error', { allowWithDecorator: true }],
    },
  },
  {
    files: ['{apps,libs,services}/**/*.{ts,tsx}'],
    // The second reads the dates that other mail programs write.
    ignores: [...tests, 'libs/contract/src/wall-time.ts', 'libs/infra/incoming-mail/src/quotes/dates.ts'],
    rules: { 'no-restricted-syntax': ['error', ...ownDateWording] },
  },
  { files: browser, extends: [reactHooks.configs.flat.recommended] },
  {
    files: ['apps/**/*.{ts,tsx}', 'libs/web/{ui,shell-contract}/**/*.{ts,tsx}'],
    ignores: tests,
    rules: { 'no-restricted-imports': ['error', { paths: [onlySharedRouter] }] },
  },
  pure(['libs/{contract,infra/rules}/**/*.ts'], String.raw`\./`),
  pure(['libs/**/{*.rules,rules}.ts'], String.raw`\..*\.rules$|@chalkpost/([\w-]+/)?rules$`),
  refusing(
    ['services/{projector,notifier}/src/**'],
    ['**/main.ts'],
    `^@chalkpost/(contexts|${contexts.join('|')})\\b`,
    'This service is given the contexts, and knows none of them.',
  ),
  ...apiLayers
    .slice(0, -1)
    .map((layer, level) =>
      refusing(
        [`services/command-api/src/${layer}/**`],
        [],
        String.raw`^(\.\./)+(${apiLayers.slice(level + 1).join('|')})/`,
        `${layer}/ may not import the folders above it.`,
      ),
    ),
  { files: tests, rules: boundaries({ allow: ['@chalkpost/testing'] }) },
  { files: ['apps/**/*.{test,test-kit}.{ts,tsx}'], rules: boundaries({ allow: ['@chalkpost/web-testing'] }) },
);
