import { contexts } from '@chalkpost/contexts';
import { formatCount } from '@chalkpost/contract';
import { START } from '@chalkpost/event-store';
import { builtCommand, Launched, startDemo, Visitor } from '@chalkpost/testing';
import { sql } from 'kysely';
import { singleInserts } from '../baselines/single-inserts';
import { compareRates, type Figure } from '../figure';
import { percentile } from '../percentile';
import { copyOf, historyOf, store, type Original } from '../rig/copies';
import type { Rig } from '../rig/rig';
import { load, timed } from '../rig/timing';

/**
 * The log holds many copies of the demo's tutor, under new ids and keys. One rebuild is compared with one
 * writer.
 */
export async function rebuild(rig: Rig): Promise<Figure[]> {
  const count = rig.amount(1_000_000);
  const [term, storeSettings] = [await demoHistory(), await rig.storeSettings('server')];
  const bodies = await rig.withParts(storeSettings, async (parts) => {
    for (let left = count; left > 0; left -= term.length)
      await store(parts, copyOf(term.slice(0, left), new Map()));
    await contexts.readTables.prepare(parts.database.sql);
    await sql`vacuum analyze`.execute(parts.database.sql);
    return (await parts.log.readAll(START, term.length)).map(({ body }) => body);
  });
  const medianSize = percentile(
    bodies.map(({ length }) => length),
    50,
  );
  const insert = await singleInserts(rig, 1, bodies.find(({ length }) => length === medianSize) ?? '');

  const before = await load(insert, 1, count / 50);
  const elapsed = await timed(async () => {
    const command = new Launched([...builtCommand, 'rebuild'], storeSettings);
    if ((await command.exitCode()) !== 0) throw new Error(command.output);
  });
  const after = await load(insert, 1, count / 50);
  const inserts = { count: before.count + after.count, elapsed: before.elapsed + after.elapsed };
  return [compareRates(`Rebuilding from ${formatCount(count)} events`, { count, elapsed }, inserts, 1.5)];
}

async function demoHistory(): Promise<Original[]> {
  const demo = await startDemo();
  try {
    const tutor = new Visitor(demo.url);
    await tutor.ok('POST', '/api/auth/sign-in/email', { email: demo.email, password: demo.password });
    return await historyOf(tutor);
  } finally {
    await demo.stop();
  }
}
