// Gets a checkout ready, so that `npm start`, `npm run dev` and `npm test` work on a fresh clone.
// It runs before anything is installed, and so imports only from Node.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';

const STAMP = 'node_modules/.installed-from';

const [major, minor] = process.versions.node.split('.').map(Number);
if (major < 20 || (major === 20 && minor < 19)) {
  console.error(`Chalkpost needs Node 20.19 or later, and this is ${process.versions.node}.`);
  process.exit(1);
}

const lock = createHash('sha256').update(readFileSync('package-lock.json')).digest('hex');
if (!existsSync(STAMP) || readFileSync(STAMP, 'utf8') !== lock) {
  // No dependency needs its install script.
  run('Installing', 'npm ci --include=dev --ignore-scripts --no-audit --no-fund');
  writeFileSync(STAMP, lock);
}
if (!process.argv.includes('--no-build')) run('Building', 'npm run build');

/** Shows a step's output only if it fails, so that the address to open is easy to find. */
function run(doing, command) {
  console.log(`${doing}…`);
  const { status, stdout, stderr } = spawnSync(command, {
    shell: true,
    encoding: 'utf8',
    maxBuffer: Infinity,
  });
  if (status === 0) return;
  console.error(`${stdout}${stderr}\n"${command}" failed.`);
  process.exit(1);
}
