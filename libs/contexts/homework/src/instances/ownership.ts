import type { Sql } from '@chalkpost/database';
import { requireInScope } from '@chalkpost/projections';
import { requireOwn, type RosterSubjects } from '@chalkpost/roster';
import type { Access } from '@chalkpost/rules';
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
