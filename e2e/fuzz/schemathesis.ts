import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { mkdtemp, rm } from 'node:fs/promises';
import { homedir, tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import type { Teacher } from '@chalkpost/testing';

const VERSION = '4.32.5';
const venv = join(
  process.env.XDG_CACHE_HOME ?? join(homedir(), '.cache'),
  'chalkpost',
  `schemathesis-${VERSION}`,
);
const program = join(venv, 'bin', 'schemathesis');

export function installSchemathesis(): void {
  if (existsSync(program)) return;
  console.log(`Installing schemathesis ${VERSION} in ${venv}…`);
  execFileSync('python3', ['-m', 'venv', venv], { stdio: 'inherit' });
  execFileSync(join(venv, 'bin', 'pip'), ['install', '--quiet', `schemathesis==${VERSION}`], {
    stdio: 'inherit',
  });
}

/** Whether it found nothing. `options` are its own, and overrule ours. */
export async function runSchemathesis(teacher: Teacher, known: object, options: string[]): Promise<boolean> {
  const folder = await mkdtemp(join(tmpdir(), 'chalkpost-fuzz-'));
  const config = ['--config-file', resolve('e2e/fuzz/schemathesis.toml')];
  const child = spawn(program, [...config, 'run', `${teacher.url}/api/v1/openapi.json`, ...options], {
    cwd: folder,
    stdio: 'inherit',
    // Nothing is inherited, so no proxy is used.
    env: {
      COOKIE: teacher.cookie,
      KNOWN_VALUES: JSON.stringify(known),
      SCHEMATHESIS_HOOKS: resolve('e2e/fuzz/use_known_values.py'),
      PYTHONDONTWRITEBYTECODE: '1',
      PYTHONHASHSEED: '0',
      PYTHONUTF8: '1',
    },
  });
  const [exitCode] = await once(child, 'close');
  await rm(folder, { recursive: true });
  return exitCode === 0;
}
