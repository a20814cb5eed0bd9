import { execFileSync } from 'node:child_process';

const all = ['billing-mfe', 'homework-mfe', 'people-groups-mfe'];

it.each([
  ['apps/billing-mfe/src/remote.tsx', ['billing-mfe'], false],
  ['libs/web/ui/src/index.ts', all, true],
  ['tools/rspack/remote.js', all, true],
  ['apps/shell/src/app.tsx\nlibs/contexts/homework/src/index.ts\ndocs/operators/settings.md', [], true],
])('a change to %j packages %j', (input, remotes, product) => {
  expect(execFileSync(process.execPath, ['tools/affected.js'], { input, encoding: 'utf8' })).toBe(
    `remotes=${JSON.stringify(remotes)}\nproduct=${product}\n`,
  );
});
