import type { Sql } from '@chalkpost/database';
import { isDone } from '@chalkpost/homework';
import { one, page, when, type Page, type Paging } from '@chalkpost/projections';
import { requireOwn } from '@chalkpost/roster';
import type { Access } from '@chalkpost/rules';
import { sql, type RawBuilder } from 'kysely';
import { allowedForRun, allowedForStep, type RunAction, type StepAction } from './allowed-actions.rules';
import type { RunTerms, SkipReason, Step } from './run-events.rules';
import { stepDueTime, stepSendTime } from './run.rules';
import { isRecent, stepBeforeIn, stuckPeople } from './stuck-steps';

export const runStatuses = ['running', 'paused', 'finished', 'canceled'] as const;

export interface RunStepView extends Step {
  step: number;
  title: string;
  assignmentDeleted: boolean;
  instanceId: string | null;
  skipped: SkipReason | null;
  held: boolean;
  canceled: boolean;
  stuckCount: number;
  mailed: boolean;
  expectsWork: boolean;
  recipientCount: number;
  submittedCount: number;
  sendAt: Date | null;
  dueDate: Date | null;
  newDueDate: Date | null;
  allowedActions: StepAction[];
}

export interface RunView extends Omit<RunTerms, 'groupIds'> {
  id: string;
  planId: string | null;
  weekdays: number[] | null;
  title: string;
  personName: string | null;
  groups: { id: string; name: string }[];
  status: (typeof runStatuses)[number];
  nextSendAt: Date | null;
  steps: RunStepView[];
  allowedActions: RunAction[];
  createdAt: Date;
}

export interface RunFilter extends Paging {
  planId?: string;
  groupId?: string;
  personId?: string;
  assignmentId?: string;
  active?: boolean;
}

/** A step that has been sent keeps the zone that it was sent in. */
type StepRow = Omit<RunStepView, 'sendAt' | 'dueDate' | 'newDueDate' | 'allowedActions'> & {
  timeZone: string;
  newDueDate: string | null;
};
type Row = Omit<RunView, 'status' | 'nextSendAt' | 'steps' | 'allowedActions'> & {
  paused: boolean;
  canceled: boolean;
  hasMore: boolean;
  steps: StepRow[];
};

/** For a run `r`: a step is still to leave, or one that waits has yet to reach someone who got the step before it or is stuck. */
function hasMore(now: number): RawBuilder<unknown> {
  const isAwaited = sql`exists (
    select from reads.recipients earlier
    where earlier.progress <> 'canceled' and earlier.instance_id = (select instance_id from (${stepBeforeIn}) b)
      and not exists (select from reads.recipients where instance_id = s.instance_id and person_id = earlier.person_id))`;
  return sql`exists (
    select from reads.run_steps s where s.run_id = r.id and case
      when s.skipped is not null then s.held
      when s.instance_id is null then true
      when s.send_date is not null or exists (select from reads.instances where id = s.instance_id and canceled) then false
      else ${isAwaited} or (${isRecent(now)} and exists (${stuckPeople}))
    end)`;
}

/** For a run `r`: it is running or paused. */
export function isActiveRun(now: number): RawBuilder<unknown> {
  return sql`(not r.canceled and (r.paused or ${hasMore(now)}))`;
}

/** The running or paused runs that address this person by name, or this group. */
export async function findActiveRunIds(
  db: Sql,
  access: Access,
  addresseeId: string,
  now: number,
): Promise<string[]> {
  const { rows } = await sql<{ id: string }>`
    select id from reads.runs r where teacher = ${access.workspace}
      and (person_id = ${addresseeId} or ${addresseeId}::uuid = any(group_ids)) and ${isActiveRun(now)}`.execute(
    db,
  );
  return rows.map(({ id }) => id);
}

export async function listRuns(
  db: Sql,
  access: Access,
  filter: RunFilter,
  now: number,
): Promise<Page<RunView>> {
  await requireOwn(db, access, filter);
  const select = sql<Row>`${runsOf(access, now)}
    ${when(filter.planId, (id) => sql`r.plan_id = ${id}`)}
    ${filter.active === undefined ? sql`` : sql`and ${isActiveRun(now)} = ${filter.active}`}
    ${when(filter.assignmentId, (id) => sql`exists (select from reads.run_steps where run_id = r.id and assignment_id = ${id})`)}
    ${when(filter.groupId, (id) => sql`${id}::uuid = any(r.group_ids)`)}
    ${when(filter.personId, (id) => sql`r.person_id = ${id} or r.group_ids && array(select group_id from reads.memberships where person_id = ${id})`)}`;
  const { items, nextCursor } = await page(db, select, ['r.position', 'desc'], filter);
  return { items: items.map(toView), nextCursor };
}

export async function getRun(db: Sql, access: Access, id: string, now: number): Promise<RunView> {
  return toView(await one(db, sql<Row>`${runsOf(access, now)} and r.id = ${id}`, 'Run'));
}

/** For a run `r`: its plan's name, or the title of the homework that it repeats. */
export const runTitle = sql`coalesce(
  (select name from reads.plans where id = r.plan_id),
  (select title from reads.assignments where id = (select assignment_id from reads.run_steps where run_id = r.id and step = 0)))`;

function runsOf(access: Access, now: number): RawBuilder<unknown> {
  const recipients = sql`select count(*) from reads.recipients where instance_id = s.instance_id`;
  return sql`
    select r.id, r.plan_id, r.weekdays, r.person_id, r.time_zone, r.send_time, r.reminders_enabled,
      r.reminder_frequency_days, r.paused, r.canceled, r.created_at, r.position as sort_key, ${runTitle} as title,
      ${hasMore(now)} as has_more,
      (select full_name from reads.people where id = r.person_id) as person_name,
      (select coalesce(json_agg(json_build_object('id', id, 'name', name) order by position), '[]')
        from reads.groups where id = any(r.group_ids)) as groups,
      (select json_agg(json_build_object(
          'step', s.step, 'assignmentId', a.id, 'title', coalesce(i.title, a.title), 'assignmentDeleted', a.deleted_at is not null,
          'sendDate', s.send_date, 'dueAfterDays', s.due_after_days, 'instanceId', s.instance_id, 'skipped', s.skipped,
          'held', s.held and not r.canceled, 'newDueDate', case when s.skipped is null then s.due_date end, 'timeZone', coalesce(i.time_zone, r.time_zone),
          'canceled', coalesce(i.canceled, false),
          'stuckCount', case when s.send_date is null then (select count(*) from (${stuckPeople}) stuck) else 0 end,
          'mailed', (${recipients} and former_delivery = 'sent') > 0, 'expectsWork', coalesce(i.type, a.type) <> 'none',
          'recipientCount', (${recipients} and progress <> 'canceled'),
          'submittedCount', (${recipients} and ${isDone(now)})
        ) order by s.step)
        from reads.run_steps s join reads.assignments a on a.id = s.assignment_id
        left join reads.instances i on i.id = s.instance_id where s.run_id = r.id) as steps
    from reads.runs r where r.teacher = ${access.workspace}`;
}

function toView({ paused, canceled, hasMore, steps: rows, ...run }: Row): RunView {
  const status = canceled ? 'canceled' : paused ? 'paused' : hasMore ? 'running' : 'finished';
  const steps = rows.map(({ sendDate, timeZone, newDueDate, ...step }) => ({
    ...step,
    sendDate,
    allowedActions: allowedForStep(step, status),
    newDueDate: newDueDate ? new Date(newDueDate) : null,
    sendAt: sendDate ? new Date(stepSendTime(sendDate, { ...run, timeZone })) : null,
    dueDate: sendDate ? new Date(newDueDate ?? stepDueTime(sendDate, step.dueAfterDays, timeZone)) : null,
  }));
  const kept = steps.filter(({ skipped }) => !skipped);
  const coming = kept.flatMap(({ instanceId, sendAt }) => (sendAt && !instanceId ? sendAt.getTime() : []));
  const nextSendAt = status === 'running' && coming.length > 0 ? new Date(Math.min(...coming)) : null;
  const facts = { repeats: run.weekdays !== null, hasDatedStepsToCome: coming.length > 0 };
  return { ...run, steps, status, nextSendAt, allowedActions: allowedForRun({ ...facts, status }) };
}
