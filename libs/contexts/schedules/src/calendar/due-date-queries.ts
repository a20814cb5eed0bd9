import type { Sql } from '@chalkpost/database';
import { audienceNameOf, type InstanceRef } from '@chalkpost/homework';
import {
  allOf,
  anyOf,
  arrayOf,
  coalesce,
  findRows,
  inScope,
  is,
  isNotNull,
  isNull,
  isTrue,
  literal,
  not,
  notNull,
  plus,
  refs,
  scalar,
  timeAt,
  type SqlValue,
  type Subquery,
} from '@chalkpost/projections';
import { currentAmong, nameOfAudience, namesOfGroups } from '@chalkpost/roster';
import { DAY, toIso, type Access } from '@chalkpost/rules';
import { sql, type Expression } from 'kysely';
import { schedulesReads } from '../read-schema';
import { stepDueTime } from '../runs/run.rules';
import { stepInstanceId } from '../runs/step-instance-id';

const KEPT_FOR = 180 * DAY;
const MOST = 2_000;

export interface DueDateView {
  /** Also that of a step which is still to be sent. */
  instanceId: string;
  /** Given if this is one student's own due time, beside the instance's. */
  personId?: string;
  /** Null until there is an instance to open. */
  assignmentId: string | null;
  title: string;
  audience: string;
  dueAt: number;
  canceled: boolean;
  sequence: number;
}

type Row = Omit<DueDateView, 'dueAt'> & { dueDate: Date };

/** Half a year back and all that is to come, in order. If that is too much, what is nearest to now. */
export async function listDueDates(db: Sql, access: Access, _: unknown, now: number): Promise<DueDateView[]> {
  // Steps are read first, so one that is sent meanwhile is found twice rather than never.
  const steps = await findStepsToCome(db, access, now);
  const sent = [...(await findInstances(db, access, now)), ...(await findOwnDueTimes(db, access, now))];
  const known = new Set(sent.map(({ instanceId }) => instanceId));
  return [...sent, ...steps.filter(({ instanceId }) => !known.has(instanceId))]
    .sort((a, b) => Math.abs(a.dueAt - now) - Math.abs(b.dueAt - now))
    .slice(0, MOST)
    .sort((a, b) => a.dueAt - b.dueAt);
}

/** An instance that goes to one person is due when that person's work is. */
function findInstances(db: Sql, access: Access, now: number): Promise<DueDateView[]> {
  const query = schedulesReads
    .selectFrom('reads.instances as i')
    .leftJoin('reads.assignments as a', 'a.id', 'i.assignmentId')
    .leftJoin('reads.recipients as r', (join) =>
      join.onRef('r.instanceId', '=', 'i.id').onRef('r.personId', '=', 'i.personId'),
    )
    .select((eb) => {
      const { i, a, r } = refs(eb);
      const canceledForAll = schedulesReads
        .selectFrom('reads.recipients as recipient')
        .select((eb) =>
          eb.fn
            .agg<boolean | null>('bool_and', [is(eb.ref('recipient.progress'), 'canceled')])
            .as('canceled'),
        )
        .where('recipient.instanceId', '=', i.id);
      return [
        'i.id as instanceId',
        'i.assignmentId',
        notNull(coalesce(i.title, a.title)).as('title'),
        audienceNameOf(i).as('audience'),
        coalesce(r.dueDate, i.dueDate).as('dueDate'),
        anyOf(i.canceled, isTrue(scalar(canceledForAll))).as('canceled'),
        sequenceOf(i).as('sequence'),
      ];
    })
    .where((eb) => inScope(access, refs(eb).i));
  return nearest(db, now, query);
}

/** Those who have another due time than the rest: by an extension, a redo, or a step that waited for them. */
function findOwnDueTimes(db: Sql, access: Access, now: number): Promise<DueDateView[]> {
  const query = schedulesReads
    .selectFrom('reads.recipients as r')
    .innerJoin('reads.instances as i', 'i.id', 'r.instanceId')
    .innerJoin('reads.people as p', 'p.id', 'r.personId')
    .select(['r.instanceId', 'r.personId', 'i.assignmentId', 'p.fullName as audience', 'r.dueDate'])
    .select((eb) => {
      const { r, i } = refs(eb);
      return [
        notNull(i.title).as('title'),
        is(r.progress, 'canceled').as('canceled'),
        sequenceOf(i).as('sequence'),
      ];
    })
    .where((eb) => inScope(access, refs(eb).r))
    .where('i.personId', 'is', null)
    .whereRef('r.dueDate', '<>', 'i.dueDate')
    .where('p.deletedAt', 'is', null);
  return nearest(db, now, query);
}

async function nearest(db: Sql, now: number, rows: Subquery<Row>): Promise<DueDateView[]> {
  const query = schedulesReads
    .selectFrom(rows.as('found'))
    .selectAll('found')
    .where('dueDate', '>=', timeAt(now - KEPT_FOR))
    .orderBy((eb) => sql`abs(extract(epoch from ${eb.ref('dueDate')} - ${timeAt(now)}::timestamptz))`)
    .limit(MOST);
  return (await findRows(db, query)).map(({ dueDate, ...row }) => ({ ...row, dueAt: dueDate.getTime() }));
}

/** Nobody knows when the steps of a paused run will be due, so they are left out until it goes on. */
async function findStepsToCome(db: Sql, access: Access, now: number): Promise<DueDateView[]> {
  const firstDay = toIso(now - KEPT_FOR).slice(0, 10);
  const query = schedulesReads
    .selectFrom('reads.runs as r')
    .innerJoin('reads.runSteps as s', 's.runId', 'r.id')
    .innerJoin('reads.assignments as a', 'a.id', 's.assignmentId')
    .select(['s.runId', 's.step', 's.dueAfterDays', 's.dueDate', 'r.timeZone', 'a.title'])
    .select((eb) => {
      const { r, s, a } = refs(eb);
      const remaining = currentAmong(r.groupIds);
      return [
        notNull(s.sendDate).as('sendDate'),
        notNull(coalesce(nameOfAudience(r.personId, arrayOf(remaining)), namesOfGroups(r.groupIds))).as(
          'audience',
        ),
        revisionOf(r.id).as('sequence'),
        anyOf(r.canceled, isNotNull(s.skipped), isNotNull(a.deletedAt)).as('canceled'),
      ];
    })
    .where((eb) => {
      const { r, s } = refs(eb);
      const isKept = sql<boolean>`${s.sendDate}::date + ${s.dueAfterDays} >= ${firstDay}::date`;
      return allOf(inScope(access, r), isNull(s.instanceId), anyOf(r.canceled, not(r.paused)), isKept);
    });
  const rows = await findRows(db, query);
  return rows.map(({ runId, step, sendDate, dueAfterDays, dueDate, timeZone, ...row }) => ({
    ...row,
    instanceId: stepInstanceId(runId, step),
    assignmentId: null,
    dueAt: dueDate?.getTime() ?? stepDueTime(sendDate, dueAfterDays, timeZone),
  }));
}

function revisionOf(id: Expression<string | null>): SqlValue<number> {
  const revision = schedulesReads
    .selectFrom('reads.dueRevisions as d')
    .select('d.revision')
    .where('d.id', '=', id);
  return coalesce(scalar(revision), literal(0));
}

/** A step's instance counts on from its run. */
function sequenceOf(i: InstanceRef): SqlValue<number> {
  return plus(revisionOf(i.id), revisionOf(i.runId));
}
