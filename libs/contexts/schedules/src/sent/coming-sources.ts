import { SOON_DAYS } from '@chalkpost/contract';
import { scheduledForGroupsOf } from '@chalkpost/homework';
import {
  allOf,
  among,
  anyOf,
  arrayOf,
  compare,
  inScope,
  is,
  isIn,
  isNotNull,
  isNull,
  not,
  refs,
  timeAt,
  when,
  type Condition,
} from '@chalkpost/projections';
import { isArchivedGroup } from '@chalkpost/roster';
import { DAY } from '@chalkpost/rules';
import type { Expression } from 'kysely';
import { schedulesReads } from '../read-schema';
import { runsOfGroup, runsOfPerson } from '../runs/run-conditions';
import { sendingsOf, unsentNaming, type Narrowing, type Source } from './narrowing';

/** Nothing more leaves for an archived group. What is held has left already, and so has active work. */
export function waitingSendings(narrowing: Narrowing): Source {
  return sendingsOf(narrowing, (s) =>
    allOf(
      is(s.stage, 'coming'),
      when(narrowing.state === 'current', () => anyOf(isNull(s.leavesAt), isSoon(s.leavesAt, narrowing))),
      when(narrowing.personId, (id) => waitsFor(id, s.instanceId)),
      when(narrowing.groupId, (id) => anyOf(not(isArchivedGroup(id)), isNotNull(s.activeUntil))),
    ),
  ).select('s.leavesAt');
}

function waitsFor(personId: string, instanceId: Expression<string>): Condition {
  return anyOf(
    among(instanceId, arrayOf(unsentNaming(personId))),
    isIn(instanceId, scheduledForGroupsOf(personId)),
  );
}

/** A paused run never sends the steps whose time has passed. */
export function comingSteps(narrowing: Narrowing): Source {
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
        when(groupId, (id) =>
          allOf(not(isArchivedGroup(id)), among(c.runId, arrayOf(runsOfGroup(id, access)))),
        ),
        when(personId, (id) => among(c.runId, arrayOf(runsOfPerson(id, access)))),
        hasTitle?.(c.assignmentId),
      );
    });
}

function isSoon(leavesAt: Expression<Date | null>, { now }: Narrowing): Condition {
  return compare(leavesAt, '<=', timeAt(now, SOON_DAYS * DAY));
}
