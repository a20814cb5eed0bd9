// Builds one remote with its types, and packs the folder to upload into `dist/packages`.
import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync } from 'node:fs';

const [app] = process.argv.slice(2);
const name = app.replace(/-mfe$/, '');
const run = (program, ...given) => execFileSync(program, given, { stdio: 'inherit' });

run(
  process.execPath,
  'node_modules/@rspack/cli/bin/rspack.js',
  'build',
  '-c',
  `apps/${app}/rspack.config.js`,
  '--env',
  'types',
);
// The build reports a type error, and succeeds all the same.
if (!existsSync(`dist/web/${name}/@mf-types.zip`)) {
  console.error(`The types of ${app} do not compile. "npm run typecheck" says why.`);
  process.exit(1);
}
mkdirSync('dist/packages', { recursive: true });
run('tar', '-czf', `dist/packages/${name}.tgz`, '-C', `dist/web/${name}`, '.');
console.log(`Packed dist/packages/${name}.tgz`);
