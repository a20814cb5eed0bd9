import { getProfile } from '@chalkpost/accounts';
import { USUAL_INSIGHT_PERIOD } from '@chalkpost/contract';
import type { Sql } from '@chalkpost/database';
import { when } from '@chalkpost/projections';
import { findGroup } from '@chalkpost/roster';
import { lastWeeks, toIso, type Access, type Week } from '@chalkpost/rules';
import { sql, type RawBuilder } from 'kysely';
import { isWorkOf } from '../groups/group-work';
import { isOverdue } from '../instances/conditions';

export interface InsightFilter {
  weeks?: number;
  groupId?: string;
}

export interface OwedWork {
  weeks: Week[];
  /** A row for each piece: `instance_id`, `person_id`, `due_date` and `outcome`. */
  work: RawBuilder<unknown>;
}

/** The work that fell due in the period, which every insight counts. Only that range of the index on due times is read. */
export async function findOwedWork(
  db: Sql,
  access: Access,
  { weeks: count = USUAL_INSIGHT_PERIOD, groupId }: InsightFilter,
  now: number,
): Promise<OwedWork> {
  if (groupId) await findGroup(db, access, groupId);
  const weeks = lastWeeks(count, (await getProfile(db, access)).timeZone, now);
  const work = sql`
    select instance_id, person_id, due_date,
      case
        when progress = 'open' then 'missing'
        when submitted_at is null then 'ticked-off'
        when late then 'late'
        else 'on-time'
      end as outcome
    from reads.recipients
    where teacher = ${access.workspace} and due_date >= ${toIso(weeks[0]?.start ?? now)} and due_date < ${toIso(now)}
      and expects_work and (progress in ('submitted', 'done') or ${isOverdue(now)})
      ${when(groupId, isWorkOf)}`;
  return { weeks, work };
}
