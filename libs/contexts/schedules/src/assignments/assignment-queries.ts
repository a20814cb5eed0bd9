import type { Sql } from '@chalkpost/database';
import {
  instancesOfAssignment,
  markRemoved,
  type AssignmentContent,
  type AssignmentRef,
  type MarkScheme,
  type Question,
} from '@chalkpost/homework';
import {
  allOf,
  anyOf,
  caseWhen,
  coalesce,
  compare,
  countRows,
  exists,
  findRows,
  inScope,
  not,
  one,
  plus,
  refs,
  scalar,
  type SqlValue,
} from '@chalkpost/projections';
import type { Access } from '@chalkpost/rules';
import { sql, type Expression, type SelectQueryBuilder } from 'kysely';
import { schedulesReads, type SchedulesTables } from '../read-schema';
import { audienceOfInstance, nameAudience, type Audience } from './last-audience';

export interface AssignmentView extends Omit<AssignmentContent, 'questions'> {
  id: string;
  maxScore: number | null;
  questionCount: number;
  isReusable: boolean;
  tags: string[];
  scheduledCount: number;
  lastSentAt: Date | null;
  lastSentTo: string | null;
  lastInstanceId: string | null;
  textInstanceId: string | null;
  createdAt: Date;
  updatedAt: Date;
  deletedAt: Date | null;
}

export type WholeAssignment = AssignmentView & { questions: Question[]; scheme: MarkScheme | null };

/** A deleted assignment can still be read if it was sent, since that work stays open. */
export async function getAssignment(db: Sql, access: Access, id: string): Promise<WholeAssignment> {
  const query = assignmentsOf(access, { asCorrected: false })
    .select(['a.questions', 'a.scheme'])
    .where('a.id', '=', id)
    .where((eb) => anyOf(eb('a.deletedAt', 'is', null), exists(instancesOfAssignment(id))));
  const found = withLastSentTo(await one(db, query, 'Assignment'));
  const [assignment = found] = await markRemoved(db, [found], 'attachments');
  return assignment;
}

/** For quick homework, the instance that has its newest text. */
export async function findTextInstanceId(db: Sql, access: Access, id: string): Promise<string | null> {
  const query = schedulesReads
    .selectFrom('reads.assignments as a')
    .select((eb) => textInstanceIdOf(refs(eb).a).as('instanceId'))
    .where((eb) => inScope(access, refs(eb).a))
    .where('a.id', '=', id);
  return (await findRows(db, query))[0]?.instanceId ?? null;
}

export function withLastSentTo<Row extends { audience: Audience | null }>({
  audience,
  ...row
}: Row): Omit<Row, 'audience'> & Pick<AssignmentView, 'lastSentTo'> {
  return { ...row, lastSentTo: audience && nameAudience(audience) };
}

type Row = Omit<AssignmentView, 'lastSentTo'> & { audience: Audience | null };
type Tables = SchedulesTables & { a: SchedulesTables['reads.assignments'] };

/** With `asCorrected`, quick homework has the title and instructions of its newest text. */
export function assignmentsOf(
  access: Access,
  { asCorrected }: { asCorrected: boolean },
): SelectQueryBuilder<Tables, 'a', Row> {
  return schedulesReads
    .selectFrom('reads.assignments as a')
    .select(['a.id', 'a.description', 'a.type', 'a.checklist', 'a.attachments', 'a.tags'])
    .select(['a.isReusable', 'a.lastSentAt', 'a.lastInstanceId', 'a.createdAt', 'a.updatedAt', 'a.deletedAt'])
    .select((eb) => {
      const { a } = refs(eb);
      const { type, questions, scheme } = a;
      const sent = schedulesReads
        .selectFrom('reads.instances as sent')
        .where('sent.id', '=', textInstanceIdOf(a));
      const shown = (part: 'title' | 'instructions') =>
        asCorrected ? coalesce(scalar(sent.select(`sent.${part}`)), a[part]) : a[part];
      return [
        shown('title').as('title'),
        shown('instructions').as('instructions'),
        textInstanceIdOf(a).as('textInstanceId'),
        audienceOfInstance(a.lastInstanceId).as('audience'),
        sql<number | null>`(${scheme} ->> 'maxScore')::double precision`.as('maxScore'),
        sql<number>`case when ${type} = 'worksheet' then json_array_length(${questions}) else 0 end`.as(
          'questionCount',
        ),
      ];
    })
    .select((eb) => countScheduled(eb.ref('a.id')).as('scheduledCount'))
    .where((eb) => inScope(access, refs(eb).a));
}

/** The last correction or else the last sending, unless the assignment itself has been edited since. */
function textInstanceIdOf(a: AssignmentRef): SqlValue<string | null> {
  const corrected = schedulesReads
    .selectFrom('reads.instances as corrected')
    .select('corrected.id')
    .where('corrected.id', '=', a.correctedInstanceId)
    .where('corrected.correctedAt', '>=', a.updatedAt);
  const wasEdited = allOf(compare(a.updatedAt, '>', a.createdAt), compare(a.updatedAt, '>', a.lastSentAt));
  const lastSent = caseWhen(not(wasEdited)).then(a.lastInstanceId).end();
  return caseWhen(not(a.isReusable))
    .then(coalesce(scalar(corrected), lastSent))
    .end();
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
