import type { Sql } from '@chalkpost/database';
import { countRecipientsOf, isDone } from '@chalkpost/homework';
import {
  allOf,
  among,
  asUuid,
  caseWhen,
  coalesce,
  compare,
  compiledOnce,
  countRows,
  exists,
  findRows,
  firstOf,
  inScope,
  is,
  isNot,
  isNotNull,
  isNull,
  isTrue,
  jsonList,
  literal,
  not,
  notNull,
  onePage,
  refs,
  toPage,
  when,
  type Argument,
  type Arguments,
  type Page,
  type Paging,
  type SqlValue,
  type TimeArgument,
} from '@chalkpost/projections';
import { groupList, nameOfPerson } from '@chalkpost/roster';
import type { Access } from '@chalkpost/rules';
import { jsonBuildObject } from 'kysely/helpers/postgres';
import { requireOwnPlan } from '../plans/ownership';
import { schedulesReads, type RunRef } from '../read-schema';
import { allowedForRun, allowedForStep, type RunAction, type StepAction } from './allowed-actions.rules';
import { addressesPerson, hasMoreToSend, isActiveRun, runTitle } from './run-conditions';
import type { RunTerms, SkipReason, Step } from './run-events.rules';
import { stepDueTime, stepSendTime } from './run.rules';
import { stuckPeople } from './stuck-steps';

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

/** The running or paused runs that address this person by name, or this group. */
export async function findActiveRunIds(
  db: Sql,
  access: Access,
  { personIds = [], groupId }: { personIds?: string[]; groupId?: string },
  now: number,
): Promise<string[]> {
  const query = schedulesReads
    .selectFrom('reads.runs as r')
    .select('r.id')
    .where((eb) => {
      const { r } = refs(eb);
      const isAddressed = groupId ? among(asUuid(groupId), r.groupIds) : among(r.personId, personIds);
      return allOf(inScope(access, r), isAddressed, isActiveRun(r, now));
    });
  return (await findRows(db, query)).map(({ id }) => id);
}

export async function listRuns(
  db: Sql,
  access: Access,
  filter: RunFilter,
  now: number,
): Promise<Page<RunView>> {
  await requireOwnPlan(db, access, filter);
  const { planId, groupId, personId, assignmentId, active, cursor, limit } = filter;
  const values = { access, now, planId, groupId, personId, assignmentId, cursor, limit };
  const { items, nextCursor } = toPage(await findPage(db, values, { active }), filter);
  return { items: items.map(toView), nextCursor };
}

type Values = Arguments<Omit<RunFilter, 'active'> & { access: Access; now: number }>;

const findPage = compiledOnce((values: Values, { active }: Pick<RunFilter, 'active'>) => {
  const query = runsOf(values.access, values.now).where((eb) => {
    const { r } = refs(eb);
    return allOf(
      when(values.planId, (id) => compare(r.planId, '=', id)),
      active === undefined ? undefined : compare(isActiveRun(r, values.now), '=', active),
      when(values.assignmentId, (id) =>
        exists(
          schedulesReads
            .selectFrom('reads.runSteps as s')
            .where('s.runId', '=', r.id)
            .where('s.assignmentId', '=', id),
        ),
      ),
      when(values.groupId, (id) => among(asUuid(id), r.groupIds)),
      when(values.personId, (id) => addressesPerson(r, id)),
    );
  });
  return onePage(query, ['r.position', 'desc'], values);
});

export async function getRun(db: Sql, access: Access, id: string, now: number): Promise<RunView> {
  return toView(firstOf(await findOne(db, { access, id, now }), 'Run'));
}

const findOne = compiledOnce(({ access, id, now }: Arguments<{ access: Access; id: string; now: number }>) =>
  runsOf(access, now).where('r.id', '=', id),
);

function runsOf(access: Argument<Access>, now: TimeArgument) {
  return schedulesReads
    .selectFrom('reads.runs as r')
    .select([
      'r.id',
      'r.planId',
      'r.weekdays',
      'r.personId',
      'r.timeZone',
      'r.sendTime',
      'r.remindersEnabled',
    ])
    .select(['r.reminderFrequencyDays', 'r.paused', 'r.canceled', 'r.createdAt'])
    .select((eb) => {
      const { r } = refs(eb);
      const groups = schedulesReads
        .selectFrom('reads.groups as g')
        .select((eb) => groupList(refs(eb).g).as('groups'))
        .where((eb) => among(eb.ref('g.id'), r.groupIds));
      return [
        notNull(runTitle(r)).as('title'),
        hasMoreToSend(r, now).as('hasMore'),
        nameOfPerson(r.personId).as('personName'),
        groups.$asScalar().as('groups'),
        stepsOf(r, now).as('steps'),
      ];
    })
    .where((eb) => inScope(access, refs(eb).r));
}

function stepsOf(r: RunRef, now: TimeArgument): SqlValue<StepRow[]> {
  return schedulesReads
    .selectFrom('reads.runSteps as s')
    .innerJoin('reads.assignments as a', 'a.id', 's.assignmentId')
    .leftJoin('reads.instances as i', 'i.id', 's.instanceId')
    .select((eb) => {
      const { s, a, i } = refs(eb);
      const mailedCount = countRecipientsOf(s.instanceId, ({ formerDelivery }) => is(formerDelivery, 'sent'));
      const step = jsonBuildObject({
        step: s.step,
        assignmentId: a.id,
        title: coalesce(i.title, a.title),
        assignmentDeleted: isNotNull(a.deletedAt),
        sendDate: s.sendDate,
        dueAfterDays: s.dueAfterDays,
        instanceId: s.instanceId,
        skipped: s.skipped,
        held: allOf(s.held, not(r.canceled)),
        newDueDate: caseWhen(isNull(s.skipped)).then(s.dueDate).end(),
        timeZone: coalesce(i.timeZone, r.timeZone),
        canceled: isTrue(i.canceled),
        stuckCount: caseWhen(isNull(s.sendDate))
          .then(countRows(stuckPeople(r, s)))
          .else(literal(0))
          .end(),
        mailed: compare(mailedCount, '>', literal(0)),
        expectsWork: isNot(coalesce(i.type, a.type), 'none'),
        recipientCount: countRecipientsOf(s.instanceId, ({ progress }) => isNot(progress, 'canceled')),
        submittedCount: countRecipientsOf(s.instanceId, (recipient) => isDone(recipient, now)),
      });
      return jsonList(step, s.step).as('steps');
    })
    .where('s.runId', '=', r.id)
    .$asScalar();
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
