import type { Sql } from '@chalkpost/database';
import { DAY, toIso, type Access } from '@chalkpost/rules';
import { sql, type RawBuilder } from 'kysely';
import { stepDueTime } from '../runs/run.rules';
import { stepInstanceId } from '../runs/step-instance-id';

const KEPT_FOR = 180 * DAY;
const MOST = 2_000;

export interface DueDateView {
  /** Also that of a step which is still to be sent. */
  instanceId: string;
  /** Given if this is one student's own due time, beside the sending's. */
  personId?: string;
  /** Null until there is a sending to open. */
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
  const sent = [...(await findSendings(db, access, now)), ...(await findOwnDueTimes(db, access, now))];
  const known = new Set(sent.map(({ instanceId }) => instanceId));
  return [...sent, ...steps.filter(({ instanceId }) => !known.has(instanceId))]
    .sort((a, b) => Math.abs(a.dueAt - now) - Math.abs(b.dueAt - now))
    .slice(0, MOST)
    .sort((a, b) => a.dueAt - b.dueAt);
}

/** A sending to one person is due when that person's work is. */
function findSendings(db: Sql, access: Access, now: number): Promise<DueDateView[]> {
  const groupIds = sql`array(select group_id from reads.instance_groups where instance_id = i.id)`;
  return nearest(
    db,
    now,
    sql`
      select i.id as instance_id, i.assignment_id, coalesce(i.title, a.title) as title,
        ${audience(sql`i.person_id`, groupIds)} as audience, coalesce(r.due_date, i.due_date) as due_date,
        i.canceled or coalesce(
          (select bool_and(progress = 'canceled') from reads.recipients where instance_id = i.id), false) as canceled,
        ${sequenceOfSending} as sequence
      from reads.instances i left join reads.assignments a on a.id = i.assignment_id
      left join reads.recipients r on r.instance_id = i.id and r.person_id = i.person_id
      where i.teacher = ${access.workspace}`,
  );
}

/** Those in a group who have another due time than it: by an extension, a redo, or a step that waited for them. */
function findOwnDueTimes(db: Sql, access: Access, now: number): Promise<DueDateView[]> {
  return nearest(
    db,
    now,
    sql`
      select r.instance_id, r.person_id, i.assignment_id, i.title, p.full_name as audience, r.due_date,
        r.progress = 'canceled' as canceled, ${sequenceOfSending} as sequence
      from reads.recipients r join reads.instances i on i.id = r.instance_id join reads.people p on p.id = r.person_id
      where r.teacher = ${access.workspace} and i.person_id is null and r.due_date <> i.due_date and p.deleted_at is null`,
  );
}

async function nearest(db: Sql, now: number, select: RawBuilder<unknown>): Promise<DueDateView[]> {
  const { rows } = await sql<Row>`
    select * from (${select}) found where due_date >= ${toIso(now - KEPT_FOR)}
    order by abs(extract(epoch from due_date - ${toIso(now)}::timestamptz)) limit ${MOST}`.execute(db);
  return rows.map(({ dueDate, ...row }) => ({ ...row, dueAt: dueDate.getTime() }));
}

interface StepRow extends Pick<DueDateView, 'title' | 'audience' | 'canceled' | 'sequence'> {
  runId: string;
  step: number;
  sendDate: string;
  dueAfterDays: number;
  dueDate: Date | null;
  timeZone: string;
}

/** Nobody knows when the steps of a paused run will be due, so they are left out until it goes on. */
async function findStepsToCome(db: Sql, access: Access, now: number): Promise<DueDateView[]> {
  const remaining = sql`array(select id from reads.groups where id = any(r.group_ids) and deleted_at is null)`;
  const { rows } = await sql<StepRow>`
    select s.run_id, s.step, s.send_date, s.due_after_days, s.due_date, r.time_zone, a.title,
      coalesce(${audience(sql`r.person_id`, remaining)}, ${audience(sql`r.person_id`, sql`r.group_ids`)}) as audience, ${revisionOf(sql`r.id`)} as sequence,
      r.canceled or s.skipped is not null or a.deleted_at is not null as canceled
    from reads.runs r join reads.run_steps s on s.run_id = r.id join reads.assignments a on a.id = s.assignment_id
    where r.teacher = ${access.workspace} and s.instance_id is null and (r.canceled or not r.paused)
      and s.send_date::date + s.due_after_days >= ${toIso(now - KEPT_FOR).slice(0, 10)}::date`.execute(db);
  return rows.map(({ runId, step, sendDate, dueAfterDays, dueDate, timeZone, ...row }) => ({
    ...row,
    instanceId: stepInstanceId(runId, step),
    assignmentId: null,
    dueAt: dueDate?.getTime() ?? stepDueTime(sendDate, dueAfterDays, timeZone),
  }));
}

function audience(personId: RawBuilder<unknown>, groupIds: RawBuilder<unknown>): RawBuilder<unknown> {
  return sql`coalesce((select full_name from reads.people where id = ${personId}),
    (select string_agg(name, ', ' order by position) from reads.groups where id = any(${groupIds})))`;
}

function revisionOf(id: RawBuilder<unknown>): RawBuilder<unknown> {
  return sql`coalesce((select revision from reads.due_revisions where id = ${id}), 0)`;
}

/** A step's sending counts on from its run. */
const sequenceOfSending = sql`${revisionOf(sql`i.id`)} + ${revisionOf(sql`i.run_id`)}`;
