import { readFileSync } from 'node:fs';
import js from '@eslint/js';
import nx from '@nx/eslint-plugin';
import reactHooks from 'eslint-plugin-react-hooks';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import typescript from 'typescript-eslint';

const tests = ['**/*.test.{ts,tsx}', '**/*.{contract,test-kit}.{ts,tsx}', 'e2e/**'];
const browser = ['apps/**/*.{ts,tsx}', 'libs/{ui,api-client,shell-contract,web-testing}/**/*.{ts,tsx}'];

const sharedRouter = readFileSync(new URL('tools/rspack/shared-router.js', import.meta.url), 'utf8');
const onlySharedRouter = {
  name: 'react-router',
  allowImportNames: sharedRouter.match(/(?<=^ {2})\w+(?=,$)/gm),
  allowTypeImports: true,
  message: 'The shell shares only what tools/rspack/shared-router.js lists.',
};

/** Imports point one way: apps and services to libs, and libs toward `domain`. */
function boundaries({ allow }) {
  const depConstraints = [
    { sourceTag: 'type:app', onlyDependOnLibsWithTags: ['type:lib'] },
    { sourceTag: 'type:cli', onlyDependOnLibsWithTags: ['type:service', 'type:lib', 'type:domain'] },
    { sourceTag: 'type:service', onlyDependOnLibsWithTags: ['type:lib', 'type:domain'] },
    { sourceTag: 'type:lib', onlyDependOnLibsWithTags: ['type:lib', 'type:domain'] },
    { sourceTag: 'type:domain', onlyDependOnLibsWithTags: [] },
    { sourceTag: 'type:contract', onlyDependOnLibsWithTags: [] },
    { sourceTag: 'type:testing', onlyDependOnLibsWithTags: [] },
    { sourceTag: 'type:web-testing', onlyDependOnLibsWithTags: ['type:lib', 'type:web-testing'] },
    { sourceTag: 'type:e2e', onlyDependOnLibsWithTags: ['side:server', 'type:domain', 'type:testing'] },
    { sourceTag: 'side:browser', onlyDependOnLibsWithTags: ['side:browser'] },
    { sourceTag: 'side:server', onlyDependOnLibsWithTags: ['side:server', 'type:domain'] },
  ].map(({ sourceTag, onlyDependOnLibsWithTags: tags }) => ({
    sourceTag,
    // What the server and the browser agree on is open to all.
    onlyDependOnLibsWithTags: [...tags, 'type:contract'],
  }));
  return { '@nx/enforce-module-boundaries': ['error', { allow, depConstraints }] };
}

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
  { files: browser, extends: [reactHooks.configs.flat.recommended] },
  {
    files: ['apps/**/*.{ts,tsx}', 'libs/{ui,shell-contract}/**/*.{ts,tsx}'],
    ignores: tests,
    rules: { 'no-restricted-imports': ['error', { paths: [onlySharedRouter] }] },
  },
  {
    files: ['libs/{domain,contract}/**/*.ts'],
    ignores: tests,
    rules: {
      'no-restricted-imports': [
        'error',
        {
          patterns: [
            {
              regex: '^(?!\\.|@chalkpost/contract$|luxon$|immutable$)',
              message: 'Rules use no framework and do no I/O.',
            },
          ],
        },
      ],
      'no-restricted-properties': [
        'error',
        { object: 'Date', property: 'now', message: 'Pass the time in.' },
      ],
    },
  },
  { files: tests, rules: boundaries({ allow: ['@chalkpost/testing'] }) },
  { files: ['apps/**/*.{test,test-kit}.{ts,tsx}'], rules: boundaries({ allow: ['@chalkpost/web-testing'] }) },
);
