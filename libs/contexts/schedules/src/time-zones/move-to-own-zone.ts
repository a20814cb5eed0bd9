import { accountOf, accountStream } from '@chalkpost/accounts';
import type { Sql } from '@chalkpost/database';
import type { Origin, Outcome, Streams } from '@chalkpost/event-store';
import { instanceStream } from '@chalkpost/homework';
import type { Fact } from '@chalkpost/rules';
import { runStream } from '../runs/run.rules';
import { findInOtherZones } from './other-zones';
import { moveRunToZone, moveInstanceToZone } from './zone-change.rules';

/** Each instance and run records the zone that it has moved to, so a request that is cut off is finished by repeating it. */
export async function moveToOwnZone(
  streams: Streams,
  db: Sql,
  origin: Origin,
  now: number,
): Promise<Outcome<Fact>> {
  const { workspace: teacher } = origin;
  // This appends nothing. It gives the response a position to wait for, should there be nothing to move.
  const done = await streams.execute(accountStream, teacher, origin, () => []);
  const { timeZone } = (await accountOf(streams, teacher)).profile;
  const { instanceIds, runIds } = await findInOtherZones(db, origin, undefined, now);
  const moves: Outcome<Fact>[] = [];
  for (const id of instanceIds)
    moves.push(
      await streams.execute(instanceStream, id, origin, (instance, at) =>
        moveInstanceToZone(instance, timeZone, at),
      ),
    );
  for (const id of runIds)
    moves.push(await streams.execute(runStream, id, origin, (run) => moveRunToZone(run, timeZone)));
  return {
    events: moves.flatMap(({ events }) => events),
    position: moves.reduce((last, { position }) => (position > last ? position : last), done.position),
  };
}
