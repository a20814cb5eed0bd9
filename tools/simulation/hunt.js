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
const catchingSeeds = new Set();

for (const bug of hunted) {
  await build(bug);
  const [, seed, fault] =
    /^Seed (\d+), fingerprint \w+: (.*)/m.exec(run(`--seeds=${MOST_SEEDS}`).stdout) ?? [];
  console.log(
    `${bug.name}\n  ${seed ? `caught by seed ${seed}: ${fault}` : `NOT CAUGHT in ${MOST_SEEDS} seeds`}`,
  );
  if (seed) catchingSeeds.add(seed);
  else process.exitCode = 1;
}

// A seed that fails anyway has caught nothing.
await build();
for (const seed of catchingSeeds) {
  const passes = run(`--seed=${seed}`).status === 0;
  console.log(`With no bug, seed ${seed} ${passes ? 'passes' : 'FAILS TOO'}`);
  if (!passes) process.exitCode = 1;
}

async function build(bug) {
  const config = nodeBundle({ entry: { main: './e2e/simulation/main.ts' }, folder: 'planted' });
  const loader = join(import.meta.dirname, 'plant.js');
  if (bug)
    config.module.rules.push({
      include: resolve(bug.file),
      enforce: 'pre',
      loader,
      options: { edit: bug.edit },
    });
  const stats = await promisify(rspack)(config);
  if (stats.hasErrors()) throw new Error(stats.toString('errors-only'));
}

function run(option) {
  return spawnSync(process.execPath, ['dist/planted/main.js', option], { encoding: 'utf8' });
}
