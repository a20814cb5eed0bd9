import { readdirSync, readFileSync } from 'node:fs';

// Read as text, since importing the tool would start it.
const serverPaths = new RegExp(/serverPaths =\s+\/(.+)\/;/.exec(readFileSync('tools/dev.js', 'utf8'))[1]);

const prefixes = ['services/command-api/src', 'libs/infra/host/src']
  .flatMap((folder) => readdirSync(folder, { recursive: true }).map((name) => `${folder}/${name}`))
  .filter((file) => /\.tsx?$/.test(file))
  .flatMap((file) => [...readFileSync(file, 'utf8').matchAll(/@Controller\('(.+?)'\)/g)])
  .map(([, prefix]) => `/${prefix}/`);

it('passes the paths of every controller to the server', () => {
  expect(prefixes).toContain('/calendar/:token/');
  expect(prefixes.filter((prefix) => !serverPaths.test(prefix))).toEqual([]);
});

it.each(['/', '/homework/templates', '/submissions', '/preferences'])('leaves %s to the apps', (path) => {
  expect(path).not.toMatch(serverPaths);
});
