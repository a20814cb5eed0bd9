import { SOON_DAYS, type SentScope } from '@chalkpost/contract';
import {
  groupWork,
  instancesNaming,
  isActiveWork,
  isHeldRecipient,
  scheduledForGroupsOf,
  type RecipientRef,
} from '@chalkpost/homework';
import {
  allOf,
  among,
  anyOf,
  arrayOf,
  compare,
  exists,
  inScope,
  is,
  isIn,
  isNull,
  isTrue,
  literal,
  not,
  refs,
  scalar,
  timeAt,
  when,
  type Condition,
  type RowRef,
  type Subquery,
} from '@chalkpost/projections';
import { currentMemberships } from '@chalkpost/roster';
import { DAY, type Access } from '@chalkpost/rules';
import { sql, type Expression } from 'kysely';
import { schedulesReads, type SchedulesTables } from '../read-schema';
import { runsOfGroup } from '../runs/run-conditions';
import { WHOLE } from './recount';
import type { TitleTest } from './title-search';

export interface SentSubjects {
  groupId?: string;
  personId?: string;
}

export interface Narrowing extends SentSubjects {
  access: Access;
  now: number;
  state?: SentScope;
  hasTitle?: TitleTest;
}

export type Source = Subquery<{ instanceId: string; dueDate: Date; leavesAt: Date | null }>;

type SendingRef = RowRef<SchedulesTables['reads.sendings']>;

/** A constant, so that Postgres drops whatever is asked about it, and is left with a plain range of due times. */
const neverLeaves = sql<Date | null>`null::timestamptz`.as('leavesAt');

/**
 * The sendings that match, as queries that share no row. Each is either in order in an index, or no larger than what
 * is open or still to come, so that a page of each is cheap.
 */
export function sourcesOf(narrowing: Narrowing): Source[] {
  const { state, personId } = narrowing;
  const sources = personId ? workOfPerson(personId, narrowing) : leftSendings(narrowing);
  const coming = [waitingSendings(narrowing), comingSteps(narrowing), ...sources.held];
  if (state === 'coming') return coming;
  if (state === 'current') return [...coming, ...sources.open];
  return state ? sources[state] : [...coming, ...sources.open, ...sources.past, ...sources.canceled];
}

type ByState = Record<'held' | 'open' | 'past' | 'canceled', Source[]>;

function sendingsOf({ access, groupId, hasTitle }: Narrowing, test: (s: SendingRef) => Condition) {
  return schedulesReads
    .selectFrom('reads.sendings as s')
    .select(['s.instanceId', 's.dueDate'])
    .where('s.groupId', '=', groupId ?? WHOLE)
    .where((eb) => allOf(inScope(access, refs(eb).s), test(refs(eb).s), hasTitle?.(eb.ref('s.titleId'))));
}

/** The offset stops Postgres from looking for the few open rows by reading all of history in order. */
function leftSendings(narrowing: Narrowing): ByState {
  const those = (test: (s: SendingRef) => Condition) => sendingsOf(narrowing, test).select(neverLeaves);
  const isActive = (s: SendingRef): Condition => compare(s.activeUntil, '>', timeAt(narrowing.now));
  return {
    held: [],
    open: [those((s) => allOf(isActive(s), is(s.stage, 'sent'))).offset(literal(0))],
    past: [those((s) => allOf(is(s.stage, 'sent'), anyOf(isNull(s.activeUntil), not(isActive(s)))))],
    canceled: [those((s) => is(s.stage, 'canceled'))],
  };
}

function workOfPerson(personId: string, narrowing: Narrowing): ByState {
  const { access, groupId, hasTitle, now } = narrowing;
  const those = (test: (r: RecipientRef) => Condition) =>
    schedulesReads
      .selectFrom('reads.recipients as r')
      .select(['r.instanceId', 'r.dueDate', neverLeaves])
      .where('r.personId', '=', personId)
      .where((eb) => {
        const { r } = refs(eb);
        const isInPart = when(groupId, (id) => isInPartOf(id, personId, r.instanceId));
        return allOf(inScope(access, r), test(r), isInPart, hasTitle?.(r.instanceId));
      });
  return {
    held: [those(isHeldRecipient).offset(literal(0))],
    open: [those((r) => allOf(isActiveWork(r, now), not(isHeldRecipient(r)))).offset(literal(0))],
    past: [
      those((r) => is(r.progress, 'submitted')),
      those((r) => is(r.progress, 'done')),
      those((r) => allOf(is(r.progress, 'open'), not(isActiveWork(r, now)))),
    ],
    canceled: [
      those((r) => is(r.progress, 'canceled')),
      sendingsOf(narrowing, (s) =>
        allOf(is(s.stage, 'canceled'), among(s.instanceId, arrayOf(unsentNaming(personId)))),
      ).select(neverLeaves),
    ],
  };
}

/** `isWorkOf`, as a look-up for each row. As a join, it would have Postgres sort the person's whole history. */
function isInPartOf(groupId: string, personId: string, instanceId: Expression<string>): Condition {
  const enrolled = schedulesReads
    .selectFrom('reads.enrolments')
    .where('groupId', '=', groupId)
    .where('personId', '=', personId);
  const work = schedulesReads
    .selectFrom(groupWork.as('work'))
    .select(literal(true).as('found'))
    .where('work.groupId', '=', groupId)
    .where('work.personId', '=', personId)
    .where('work.instanceId', '=', instanceId);
  return allOf(exists(enrolled), isTrue(scalar(work)));
}

function waitingSendings(narrowing: Narrowing): Source {
  return sendingsOf(narrowing, (s) =>
    allOf(
      is(s.stage, 'coming'),
      when(narrowing.state === 'current', () => anyOf(isNull(s.leavesAt), isSoon(s.leavesAt, narrowing))),
      when(narrowing.personId, (id) => waitsFor(id, s.instanceId)),
    ),
  ).select('s.leavesAt');
}

function waitsFor(personId: string, instanceId: Expression<string>): Condition {
  return anyOf(
    among(instanceId, arrayOf(unsentNaming(personId))),
    isIn(instanceId, scheduledForGroupsOf(personId)),
  );
}

/** What was addressed to this person by name, and has not left or never did. */
function unsentNaming(personId: string): Subquery<{ id: string }> {
  return schedulesReads
    .selectFrom('reads.instances as named')
    .select('named.id')
    .where((eb) => allOf(not(eb.ref('named.hasLeft')), isIn(eb.ref('named.id'), instancesNaming(personId))));
}

/** A paused run never sends the steps whose time has passed. */
function comingSteps(narrowing: Narrowing): Source {
  const { access, groupId, personId, state, hasTitle, now } = narrowing;
  return schedulesReads
    .selectFrom('reads.comingSteps as c')
    .select(['c.instanceId', 'c.dueDate', 'c.leavesAt'])
    .where((eb) => {
      const { c } = refs(eb);
      return allOf(
        inScope(access, c),
        anyOf(not(c.paused), c.held, compare(c.dueDate, '>', timeAt(now))),
        when(state === 'current', () => anyOf(c.held, isSoon(c.leavesAt, narrowing))),
        when(groupId, (id) => among(c.runId, arrayOf(runsOfGroup(id, access)))),
        when(personId, (id) => among(c.runId, arrayOf(runsOfPerson(id, access)))),
        hasTitle?.(c.assignmentId),
      );
    });
}

function runsOfPerson(personId: string, access: Access): Subquery<{ id: string }> {
  const groups = schedulesReads
    .selectFrom(currentMemberships.as('m'))
    .select('m.groupId')
    .where('m.personId', '=', personId);
  return schedulesReads
    .selectFrom('reads.runs as r')
    .select('r.id')
    .where((eb) => {
      const { r } = refs(eb);
      const isTheirs = anyOf(compare(r.personId, '=', personId), compare(r.groupIds, '&&', arrayOf(groups)));
      return allOf(inScope(access, r), isTheirs);
    });
}

function isSoon(leavesAt: Expression<Date | null>, { now }: Narrowing): Condition {
  return compare(leavesAt, '<=', timeAt(now, SOON_DAYS * DAY));
}
