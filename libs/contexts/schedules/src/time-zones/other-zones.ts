import { isSameZone } from '@chalkpost/contract';
import type { Sql } from '@chalkpost/database';
import { toIso, type Access } from '@chalkpost/rules';
import { sql } from 'kysely';
import { isActiveRun } from '../runs/run-queries';

export interface OtherZonesView {
  instanceIds: string[];
  runIds: string[];
  timeZones: string[];
}

/** The scheduled sendings, and the running or paused runs, that keep to another zone than the teacher's. */
export async function findInOtherZones(
  db: Sql,
  access: Access,
  _: unknown,
  now: number,
): Promise<OtherZonesView> {
  const { rows } = await sql<{ id: string; isRun: boolean; timeZone: string; ownZone: string }>`
    with own as (select time_zone as own_zone from reads.profiles where teacher = ${access.workspace})
    select id, false as is_run, time_zone, own_zone from reads.instances, own
    where teacher = ${access.workspace} and waiting and scheduled_send_date > ${toIso(now)} and time_zone <> own_zone
    union all
    select id, true, time_zone, own_zone from reads.runs r, own
    where teacher = ${access.workspace} and time_zone <> own_zone and ${isActiveRun(now)}
    order by id`.execute(db);
  const found = rows.filter(({ timeZone, ownZone }) => !isSameZone(timeZone, ownZone));
  return {
    instanceIds: found.filter(({ isRun }) => !isRun).map(({ id }) => id),
    runIds: found.filter(({ isRun }) => isRun).map(({ id }) => id),
    timeZones: [...new Set(found.map(({ timeZone }) => timeZone))].sort(),
  };
}
