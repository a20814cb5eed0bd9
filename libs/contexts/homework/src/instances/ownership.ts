import type { Sql } from '@chalkpost/database';
import { among, findRows, inScope, refs, requireInScope, type Subquery } from '@chalkpost/projections';
import { requireOwn, type RosterSubjects } from '@chalkpost/roster';
import { NotFound, type Access } from '@chalkpost/rules';
import { homeworkReads } from '../read-schema';

export interface HomeworkSubjects extends RosterSubjects {
  assignmentId?: string;
  instanceId?: string;
}

const assignments = homeworkReads.selectFrom('reads.assignments').select(['id', 'teacher']);
const instances = homeworkReads.selectFrom('reads.instances').select(['id', 'teacher']);

/** `requireOwn`, and the same for an assignment and an instance. */
export async function requireOwnHomework(db: Sql, access: Access, ids: HomeworkSubjects): Promise<void> {
  await requireOwn(db, access, ids);
  await requireInScope(db, access, assignments, ids.assignmentId, 'Assignment');
  await requireInScope(db, access, instances, ids.instanceId, 'Homework');
}

export async function requireAllOwn(
  db: Sql,
  access: Access,
  table: 'reads.groups' | 'reads.people',
  ids: string[],
  what: string,
): Promise<void> {
  if (ids.length === 0) return;
  const rows: Subquery<{ id: string; teacher: string }> = homeworkReads
    .selectFrom(table)
    .select(['id', 'teacher']);
  const query = homeworkReads
    .selectFrom(rows.as('own'))
    .select('own.id')
    .where((eb) => inScope(access, refs(eb).own))
    .where((eb) => among(eb.ref('own.id'), ids));
  if ((await findRows(db, query)).length < new Set(ids).size) throw new NotFound(what);
}
