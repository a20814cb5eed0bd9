import type { Sql } from '@chalkpost/database';
import {
  activeInstanceIds,
  audienceSize,
  isHeldInstance,
  isHeldRecipient,
  needsAttention,
  type Attention,
  type InstanceRef,
} from '@chalkpost/homework';
import {
  allOf,
  anyOf,
  compare,
  compiledOnce,
  countAll,
  countRows,
  exists,
  firstOf,
  inScope,
  is,
  literal,
  not,
  one,
  plus,
  refs,
  sumOrZero,
  timeAt,
  type Argument,
  type Arguments,
  type SqlValue,
} from '@chalkpost/projections';
import { countGroups, countPeople } from '@chalkpost/roster';
import { monthOf, type Access } from '@chalkpost/rules';
import { sql } from 'kysely';
import { schedulesReads } from '../read-schema';
import { decisionsOf } from '../runs/decisions';
import { isActiveRun } from '../runs/run-conditions';

export interface DashboardView {
  activeAssignments: number;
  totalGroups: number;
  people: number;
  pendingSubmissions: number;
  scheduled: number;
  activeRuns: number;
  decisions: number;
  late: number;
  undelivered: number;
  hasAssigned: boolean;
}

export interface UsageView {
  periodStart: Date;
  people: number;
  groups: number;
  assignments: number;
  messages: number;
}

export async function getDashboard(db: Sql, access: Access, now: number): Promise<DashboardView> {
  return firstOf(await findTotals(db, { access, now }), 'Dashboard');
}

const findTotals = compiledOnce(({ access, now }: Arguments<{ access: Access; now: number }>) => {
  const instances = instancesOf(access);
  const runs = schedulesReads.selectFrom('reads.runs as r').where((eb) => inScope(access, refs(eb).r));
  const countNeeding = (attention: Attention): SqlValue<number> =>
    countRows(
      schedulesReads
        .selectFrom('reads.recipients as r')
        .where((eb) => needsAttention(refs(eb).r, attention, access, now)),
    );
  return schedulesReads.selectNoFrom([
    countPeople(access).as('people'),
    countGroups(access).as('totalGroups'),
    countRows(activeInstanceIds(access, now)).as('activeAssignments'),
    countRows(instances.where((eb) => eb.ref('i.waiting'))).as('scheduled'),
    countRows(runs.where((eb) => isActiveRun(refs(eb).r, now))).as('activeRuns'),
    countRows(decisionsOf(access, now)).as('decisions'),
    countNeeding('review').as('pendingSubmissions'),
    countNeeding('late').as('late'),
    countNeeding('undelivered').as('undelivered'),
    anyOf(exists(instances), exists(runs)).as('hasAssigned'),
  ]);
});

/** An instance and its first mails count in the month in which they are to be sent, unless canceled before that. */
export async function getUsage(db: Sql, access: Access, now: number): Promise<UsageView> {
  const { start, end } = monthOf(now);
  const query = instancesOf(access)
    .select((eb) => [
      countPeople(access).as('people'),
      countGroups(access).as('groups'),
      countAll.as('assignments'),
      totalAudience(refs(eb).i).as('messages'),
    ])
    .where('i.leavesAt', '>=', timeAt(start))
    .where('i.leavesAt', '<', timeAt(end))
    .where((eb) => anyOf(eb.ref('i.waiting'), eb.ref('i.hasLeft')));
  return { periodStart: new Date(start), ...(await one(db, query, 'Usage')) };
}

/** The longest that homework may take to be sent. */
const HELD_UP_AFTER = 10 * 60_000;

export async function countHeldUpMail(db: Sql, access: Access, now: number): Promise<number> {
  return firstOf(await countHeldUp(db, { access, now }), 'Mail').count;
}

const countHeldUp = compiledOnce(({ access, now }: Arguments<{ access: Access; now: number }>) => {
  const since = timeAt(now, -HELD_UP_AFTER);
  const queued = schedulesReads.selectFrom('reads.recipients as r').where((eb) => {
    const { r } = refs(eb);
    return allOf(
      inScope(access, r),
      is(r.progress, 'open'),
      is(r.delivery, 'queued'),
      anyOf(compare(r.queuedAt, '<', since), is(r.deliveryFault, 'server')),
      compare(r.deliveryFault, 'is distinct from', literal('recipient')),
      not(isHeldRecipient(r)),
    );
  });
  const unsent = instancesOf(access)
    .select((eb) => totalAudience(refs(eb).i).as('count'))
    .where((eb) => {
      const { i } = refs(eb);
      return allOf(i.waiting, compare(i.leavesAt, '<', since), not(isHeldInstance(i)));
    });
  return schedulesReads.selectNoFrom(plus(countRows(queued), unsent.$asScalar()).as('count'));
});

function instancesOf(access: Argument<Access>) {
  return schedulesReads.selectFrom('reads.instances as i').where((eb) => inScope(access, refs(eb).i));
}

function totalAudience(i: InstanceRef): SqlValue<number> {
  return sql`${sumOrZero(audienceSize(i))}::integer`;
}
