import type { Sql } from '@chalkpost/database';
import {
  activeInstanceIds,
  audienceSize,
  isHeldInstance,
  isHeldRecipient,
  needing,
} from '@chalkpost/homework';
import { one } from '@chalkpost/projections';
import { monthOf, toIso, type Access } from '@chalkpost/rules';
import { sql, type RawBuilder } from 'kysely';
import { decisionsOf } from '../runs/decisions';
import { isActiveRun } from '../runs/run-queries';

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

export function getDashboard(db: Sql, access: Access, now: number): Promise<DashboardView> {
  const select = sql<DashboardView>`
    select ${countOf('people', access)} as people, ${countOf('groups', access)} as total_groups,
      (select count(*) from (${activeInstanceIds(access, now)}) active) as active_assignments,
      (select count(*) from reads.instances where teacher = ${access.workspace} and waiting) as scheduled,
      (select count(*) from reads.runs r where r.teacher = ${access.workspace} and ${isActiveRun(now)}) as active_runs,
      (select count(*) from (${decisionsOf(access, now)}) d) as decisions,
      (select count(*) ${needing('review', access, now)}) as pending_submissions,
      (select count(*) ${needing('late', access, now)}) as late,
      (select count(*) ${needing('undelivered', access, now)}) as undelivered,
      exists (select from reads.instances where teacher = ${access.workspace})
        or exists (select from reads.runs where teacher = ${access.workspace}) as has_assigned`;
  return one(db, select, 'Dashboard');
}

/** A sending and its first mails count in the month in which they are to leave, unless canceled before that. */
export async function getUsage(db: Sql, access: Access, now: number): Promise<UsageView> {
  const { start, end } = monthOf(now);
  const select = sql<Omit<UsageView, 'periodStart'>>`
    select ${countOf('people', access)} as people, ${countOf('groups', access)} as groups,
      count(*) as assignments, coalesce(sum(${audienceSize}), 0)::integer as messages
    from reads.instances i
    where i.teacher = ${access.workspace} and i.leaves_at >= ${toIso(start)} and i.leaves_at < ${toIso(end)}
      and (i.waiting or i.has_left)`;
  return { periodStart: new Date(start), ...(await one(db, select, 'Usage')) };
}

/** The most that homework may take to leave. */
const HELD_UP_AFTER = 10 * 60_000;

export async function countHeldUpMail(db: Sql, access: Access, now: number): Promise<number> {
  const since = toIso(now - HELD_UP_AFTER);
  const select = sql<{ count: number }>`
    select (select count(*) from reads.recipients where teacher = ${access.workspace} and progress = 'open' and delivery = 'queued'
        and (queued_at < ${since} or delivery_fault = 'server') and delivery_fault is distinct from 'recipient'
        and not ${isHeldRecipient})
      + (select coalesce(sum(${audienceSize}), 0)::integer from reads.instances i
        where teacher = ${access.workspace} and waiting and leaves_at < ${since} and not ${isHeldInstance}) as count`;
  return (await one(db, select, 'Mail')).count;
}

function countOf(table: 'people' | 'groups', access: Access): RawBuilder<unknown> {
  return sql`(select count(*) from ${sql.id('reads', table)} where teacher = ${access.workspace} and deleted_at is null)`;
}
