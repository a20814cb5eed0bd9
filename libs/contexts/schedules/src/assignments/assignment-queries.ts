import type { Sql } from '@chalkpost/database';
import { markRemoved, type AssignmentContent } from '@chalkpost/homework';
import { matching, one, page, type Page, type Paging } from '@chalkpost/projections';
import type { Access } from '@chalkpost/rules';
import { sql, type RawBuilder } from 'kysely';

export interface AssignmentView extends AssignmentContent {
  id: string;
  isReusable: boolean;
  scheduledCount: number;
  createdAt: Date;
  updatedAt: Date;
  deletedAt: Date | null;
}

export function listAssignments(
  db: Sql,
  access: Access,
  filter: Paging & { search?: string },
): Promise<Page<AssignmentView>> {
  const select = sql<AssignmentView>`
    ${assignmentsOf(access)} and a.is_reusable and a.deleted_at is null ${matching('a.search_text', filter.search)}`;
  return page(db, select, ['a.position', 'desc'], filter);
}

/** A deleted assignment can still be read if it was sent, since that work stays open. */
export async function getAssignment(db: Sql, access: Access, id: string): Promise<AssignmentView> {
  const select = sql<AssignmentView>`
    ${assignmentsOf(access)} and a.id = ${id}
    and (a.deleted_at is null or exists (select from reads.instances where assignment_id = a.id))`;
  const found = await one(db, select, 'Assignment');
  const [assignment = found] = await markRemoved(db, [found], 'attachments');
  return assignment;
}

function assignmentsOf(access: Access): RawBuilder<unknown> {
  return sql`
    select a.id, a.title, a.instructions, a.description, a.type, a.checklist, a.attachments, a.is_reusable,
      a.created_at, a.updated_at, a.deleted_at, a.position as sort_key,
      (select count(*) from reads.instances where assignment_id = a.id and waiting)
        + (select count(*) from reads.run_steps s join reads.runs r on r.id = s.run_id
          where s.assignment_id = a.id and s.instance_id is null and s.skipped is null and not r.canceled) as scheduled_count
    from reads.assignments a where a.teacher = ${access.workspace}`;
}
