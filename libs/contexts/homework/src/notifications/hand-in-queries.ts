import type { UntoldHandIn } from '@chalkpost/accounts';
import type { Sql } from '@chalkpost/database';
import { toIso, type Access } from '@chalkpost/rules';
import { sql } from 'kysely';

export interface HandInNews extends UntoldHandIn {
  personId: string;
  fullName: string;
  title: string;
  late: boolean;
}

/** Oldest first. `told` has, by instance, the revision up to which they are no news. */
export async function listUntoldHandIns(
  db: Sql,
  access: Access,
  { since, told }: { since: number; told: Record<string, number> },
): Promise<HandInNews[]> {
  const select = sql<HandInNews>`
    select h.instance_id, h.person_id, h.revision, h.submitted_at, h.late, p.full_name, i.title
    from reads.unseen_hand_ins h
    join reads.people p on p.id = h.person_id
    join reads.instances i on i.id = h.instance_id
    where h.teacher = ${access.workspace} and h.submitted_at >= ${toIso(since)}
      and h.revision > coalesce((${JSON.stringify(told)}::text::jsonb ->> h.instance_id::text)::integer, -1)
    order by h.submitted_at, h.revision`;
  return (await select.execute(db)).rows;
}
