import type { UntoldHandIn } from '@chalkpost/accounts';
import type { Sql } from '@chalkpost/database';
import { coalesce, compare, findRows, inScope, literal, notNull, refs, timeAt } from '@chalkpost/projections';
import type { Access } from '@chalkpost/rules';
import { sql } from 'kysely';
import type { AssignmentType } from '../assignments/assignment.rules';
import { homeworkReads } from '../read-schema';

export interface HandInNews extends UntoldHandIn {
  personId: string;
  fullName: string;
  title: string;
  late: boolean;
  type: AssignmentType | null;
}

/** Oldest first. `told` has, by instance, the revision up to which they are no news. */
export async function listUntoldHandIns(
  db: Sql,
  access: Access,
  { since, told }: { since: number; told: Record<string, number> },
): Promise<HandInNews[]> {
  const query = homeworkReads
    .selectFrom('reads.unseenHandIns as h')
    .innerJoin('reads.people as p', 'p.id', 'h.personId')
    .innerJoin('reads.instances as i', 'i.id', 'h.instanceId')
    .select(['h.instanceId', 'h.personId', 'h.revision', 'h.submittedAt', 'h.late', 'p.fullName', 'i.type'])
    .select((eb) => notNull(eb.ref('i.title')).as('title'))
    .where((eb) => inScope(access, refs(eb).h))
    .where('h.submittedAt', '>=', timeAt(since))
    .where((eb) => {
      const { instanceId, revision } = refs(eb).h;
      const toldUpTo = sql<
        number | null
      >`(${JSON.stringify(told)}::text::jsonb ->> ${instanceId}::text)::integer`;
      return compare(revision, '>', coalesce(toldUpTo, literal(-1)));
    })
    .orderBy('h.submittedAt')
    .orderBy('h.revision');
  return findRows(db, query);
}
