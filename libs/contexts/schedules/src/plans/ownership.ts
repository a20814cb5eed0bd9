import type { Sql } from '@chalkpost/database';
import { requireOwnHomework, type HomeworkSubjects } from '@chalkpost/homework';
import { requireInScope } from '@chalkpost/projections';
import type { Access } from '@chalkpost/rules';
import { schedulesReads } from '../read-schema';

const plans = schedulesReads.selectFrom('reads.plans').select(['id', 'teacher']);

/** `requireOwnHomework`, and the same for a homework plan. */
export async function requireOwnPlan(
  db: Sql,
  access: Access,
  ids: HomeworkSubjects & { planId?: string },
): Promise<void> {
  await requireOwnHomework(db, access, ids);
  await requireInScope(db, access, plans, ids.planId, 'Plan');
}
