import type { Throughput } from '../figure';

const ROUNDS = 4;

/** The same clock in every process of this machine, in milliseconds. */
export function machineTime(): number {
  return Number(process.hrtime.bigint()) / 1e6;
}

export async function timed(work: () => Promise<unknown>): Promise<number> {
  const start = machineTime();
  await work();
  return machineTime() - start;
}

/** One piece of work, for the client of that number. */
export type Job = (client: number) => Promise<unknown>;

/** Each client starts its next job when its last has ended. */
export async function load(job: Job, clients: number, count: number): Promise<Throughput> {
  let left = count;
  const work = async (_: unknown, client: number): Promise<void> => {
    while (left-- > 0) await job(client);
  };
  return { count, elapsed: await timed(() => Promise.all(Array.from({ length: clients }, work))) };
}

/**
 * The two sides alternate, so that a slow minute of the machine costs both alike. Each side's first turn is a
 * warm-up.
 */
export async function race(
  jobs: [Job, Job],
  clients: number,
  count: number,
): Promise<[Throughput, Throughput]> {
  const each = Math.ceil(count / ROUNDS);
  const sides = jobs.map((job) => ({ job, count: each * ROUNDS, elapsed: 0 }));
  for (const { job } of sides) await load(job, clients, each);
  for (let round = 0; round < ROUNDS; round++)
    for (const side of sides) side.elapsed += (await load(side.job, clients, each)).elapsed;
  return sides as Throughput[] as [Throughput, Throughput];
}

/** Whoever goes second shares the cores with what the first has left running, so they swap each round. */
export function inTurn<Side>(sides: Side[], round: number): Side[] {
  return round % 2 === 0 ? sides : sides.toReversed();
}
