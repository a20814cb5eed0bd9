import { fork } from 'node:child_process';
import { once } from 'node:events';
import { availableParallelism } from 'node:os';
import { parseArgs } from 'node:util';
import { Violation } from './model/violation';
import { simulate } from './simulate';
import { Postgres } from './world/postgres';

const { values } = parseArgs({
  options: {
    seed: { type: 'string' },
    seeds: { type: 'string', default: '2000' },
    from: { type: 'string', default: '1' },
    workers: { type: 'string', default: String(availableParallelism()) },
    'keep-going': { type: 'boolean' },
  },
});

const describe = (fault) => (fault instanceof Violation ? fault.message : fault.stack);

if (process.send) await serveSeeds();
else if (values.seed) await tellStory(Number(values.seed));
else await runSeeds(Number(values.from), Number(values.seeds));

async function tellStory(seed) {
  const { fault, story, fingerprint } = await simulate(seed, await Postgres.open());
  console.log(
    [...story, `Seed ${seed}, fingerprint ${fingerprint}: ${fault ? describe(fault) : 'no fault'}`].join(
      '\n',
    ),
  );
  process.exitCode = fault ? 1 : 0;
}

async function serveSeeds() {
  const postgres = await Postgres.open();
  process.on('message', async (seed) => {
    const { fault, counts, fingerprint } = await simulate(seed, postgres);
    process.send({ fault: fault && describe(fault), counts, fingerprint });
  });
  process.on('disconnect', () => process.exit());
  process.send('ready');
}

async function runSeeds(first, count) {
  const totals = {};
  let [next, passed, failed] = [first, 0, 0];
  async function work() {
    const worker = fork(process.argv[1]);
    let inHand;
    worker.on('exit', (code, signal) => {
      if (code !== 0) throw new Error(`The worker with seed ${inHand} ended with ${signal ?? code}`);
    });
    await once(worker, 'message');
    while (next < first + count && (failed === 0 || values['keep-going'])) {
      const seed = next++;
      worker.send(seed);
      inHand = seed;
      const [{ fault, counts, fingerprint }] = await once(worker, 'message');
      for (const [what, times] of Object.entries(counts)) totals[what] = (totals[what] ?? 0) + times;
      if (fault) console.log(`Seed ${seed}, fingerprint ${fingerprint}: ${fault}`);
      if (fault) failed++;
      else if (++passed % 50 === 0) console.log(`${passed} seeds have passed`);
    }
    worker.disconnect();
  }
  await Promise.all(Array.from({ length: Number(values.workers) }, work));
  if (failed > 0) console.log('To replay one, with its story: npm run simulate -- --seed N');
  else console.table(Object.fromEntries(Object.entries(totals).sort()));
  console.log(`${passed} seeds passed, and ${failed} failed.`);
  process.exitCode = failed > 0 ? 1 : 0;
}
