// Plants each bug in turn, or those whose numbers are given, and runs seeds until the simulation catches it.
import { spawnSync } from 'node:child_process';
import { join, resolve } from 'node:path';
import { promisify } from 'node:util';
import { rspack } from '@rspack/core';
import { nodeBundle } from '../rspack/node.js';
import { bugs } from '../../e2e/simulation/planted-bugs.js';

const MOST_SEEDS = 40;

const numbers = process.argv.slice(2).map(Number);
const hunted = bugs.filter((_, index) => numbers.length === 0 || numbers.includes(index + 1));

for (const { name, file, edit } of hunted) {
  const config = nodeBundle({ entry: { main: './e2e/simulation/main.ts' }, folder: 'planted' });
  const loader = join(import.meta.dirname, 'plant.js');
  config.module.rules.push({ include: resolve(file), enforce: 'pre', loader, options: { edit } });
  const stats = await promisify(rspack)(config);
  if (stats.hasErrors()) throw new Error(stats.toString('errors-only'));

  const { stdout } = spawnSync(process.execPath, ['dist/planted/main.js', `--seeds=${MOST_SEEDS}`], {
    encoding: 'utf8',
  });
  const [, seed, fault] = /^Seed (\d+), fingerprint \w+: (.*)/m.exec(stdout) ?? [];
  console.log(
    `${name}\n  ${seed ? `caught by seed ${seed}: ${fault}` : `NOT CAUGHT in ${MOST_SEEDS} seeds`}`,
  );
  if (!seed) process.exitCode = 1;
}
