import { isSameZone } from '@chalkpost/contract';
import type { Sql } from '@chalkpost/database';
import { allOf, findRows, inScope, literal, refs, timeAt } from '@chalkpost/projections';
import type { Access } from '@chalkpost/rules';
import { schedulesReads } from '../read-schema';
import { isActiveRun } from '../runs/run-conditions';

export interface OtherZonesView {
  instanceIds: string[];
  runIds: string[];
  timeZones: string[];
}

/** The scheduled instances, and the running or paused runs, that keep to another zone than the teacher's. */
export async function findInOtherZones(
  db: Sql,
  access: Access,
  _: unknown,
  now: number,
): Promise<OtherZonesView> {
  const reads = schedulesReads.with('own', (reads) =>
    reads
      .selectFrom('reads.profiles as p')
      .select('p.timeZone as ownZone')
      .where((eb) => inScope(access, refs(eb).p)),
  );
  const query = reads
    .selectFrom('reads.instances as i')
    .crossJoin('own')
    .select(['id', literal<boolean>(false).as('isRun'), 'timeZone', 'ownZone'])
    .where((eb) => allOf(inScope(access, refs(eb).i), eb.ref('waiting')))
    .where('scheduledSendDate', '>', timeAt(now))
    .whereRef('timeZone', '<>', 'ownZone')
    .unionAll((eb) =>
      eb
        .selectFrom('reads.runs as r')
        .crossJoin('own')
        .select(['id', literal(true).as('isRun'), 'timeZone', 'ownZone'])
        .where((eb) => inScope(access, refs(eb).r))
        .whereRef('timeZone', '<>', 'ownZone')
        .where((eb) => isActiveRun(refs(eb).r, now)),
    )
    .orderBy('id');
  const rows = await findRows(db, query);
  const found = rows.filter(({ timeZone, ownZone }) => !isSameZone(timeZone, ownZone));
  return {
    instanceIds: found.filter(({ isRun }) => !isRun).map(({ id }) => id),
    runIds: found.filter(({ isRun }) => isRun).map(({ id }) => id),
    timeZones: [...new Set(found.map(({ timeZone }) => timeZone))].sort(),
  };
}
