import type { Sql } from '@chalkpost/database';
import {
  instancesOfAssignment,
  markRemoved,
  type AssignmentContent,
  type MarkScheme,
  type Question,
} from '@chalkpost/homework';
import {
  allOf,
  anyOf,
  countRows,
  exists,
  inScope,
  isNull,
  matching,
  not,
  one,
  page,
  plus,
  refs,
  type Page,
  type Paging,
  type SqlValue,
} from '@chalkpost/projections';
import type { Access } from '@chalkpost/rules';
import { sql, type Expression } from 'kysely';
import { schedulesReads } from '../read-schema';

export interface AssignmentView extends Omit<AssignmentContent, 'questions'> {
  id: string;
  maxScore: number | null;
  questionCount: number;
  isReusable: boolean;
  scheduledCount: number;
  createdAt: Date;
  updatedAt: Date;
  deletedAt: Date | null;
}

export type WholeAssignment = AssignmentView & { questions: Question[]; scheme: MarkScheme | null };

export function listAssignments(
  db: Sql,
  access: Access,
  filter: Paging & { search?: string },
): Promise<Page<AssignmentView>> {
  const query = assignmentsOf(access).where((eb) => {
    const { a } = refs(eb);
    return allOf(a.isReusable, isNull(a.deletedAt), matching(a.searchText, filter.search));
  });
  return page(db, query, ['a.position', 'desc'], filter);
}

/** A deleted assignment can still be read if it was sent, since that work stays open. */
export async function getAssignment(db: Sql, access: Access, id: string): Promise<WholeAssignment> {
  const query = assignmentsOf(access)
    .select(['a.questions', 'a.scheme'])
    .where('a.id', '=', id)
    .where((eb) => anyOf(eb('a.deletedAt', 'is', null), exists(instancesOfAssignment(id))));
  const found = await one(db, query, 'Assignment');
  const [assignment = found] = await markRemoved(db, [found], 'attachments');
  return assignment;
}

function assignmentsOf(access: Access) {
  return schedulesReads
    .selectFrom('reads.assignments as a')
    .select(['a.id', 'a.title', 'a.instructions', 'a.description', 'a.type', 'a.checklist', 'a.attachments'])
    .select(['a.isReusable', 'a.createdAt', 'a.updatedAt', 'a.deletedAt'])
    .select((eb) => {
      const { type, questions, scheme } = refs(eb).a;
      return [
        sql<number | null>`(${scheme} ->> 'maxScore')::double precision`.as('maxScore'),
        sql<number>`case when ${type} = 'worksheet' then json_array_length(${questions}) else 0 end`.as(
          'questionCount',
        ),
      ];
    })
    .select((eb) => countScheduled(eb.ref('a.id')).as('scheduledCount'))
    .where((eb) => inScope(access, refs(eb).a));
}

function countScheduled(assignmentId: Expression<string>): SqlValue<number> {
  const instances = schedulesReads
    .selectFrom('reads.instances as i')
    .where('i.assignmentId', '=', assignmentId)
    .where((eb) => eb.ref('i.waiting'));
  const steps = schedulesReads
    .selectFrom('reads.runSteps as s')
    .innerJoin('reads.runs as r', 'r.id', 's.runId')
    .where('s.assignmentId', '=', assignmentId)
    .where('s.instanceId', 'is', null)
    .where('s.skipped', 'is', null)
    .where((eb) => not(eb.ref('r.canceled')));
  return plus(countRows(instances), countRows(steps));
}
