import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { sharedByShell } from './federation.js';

const workspace = new URL('../../', import.meta.url);
const inEveryApp = [
  ...['web/ui', 'web/api-client', 'web/shell-contract', 'contract'].map((library) => `libs/${library}/src/`),
  'tools/rspack/',
];

/** Such as `homework-1f0c9a`: the same for the same source, and another as soon as anything in it differs. */
export function releaseName(name, folder) {
  const hash = createHash('sha256').update(readFileSync(new URL('package-lock.json', workspace)));
  // What is installed can lag behind the lock file.
  hash.update(JSON.stringify(sharedByShell()));
  for (const root of [new URL('src/', folder), ...inEveryApp.map((path) => new URL(path, workspace))]) {
    for (const path of readdirSync(root, { recursive: true }).sort()) {
      const file = new URL(path, root);
      if (statSync(file).isFile() && !/\.test(-kit)?\./.test(path))
        hash.update(path).update(readFileSync(file));
    }
  }
  return `${name}-${hash.digest('hex').slice(0, 6)}`;
}
