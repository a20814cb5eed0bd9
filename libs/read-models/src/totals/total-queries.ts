import type { Sql } from '@chalkpost/database';
import { monthOf, toIso } from '@chalkpost/domain';
import { sql, type RawBuilder } from 'kysely';
import { activeInstanceIds, audienceSize } from '../instances/active-instances';
import { one } from '../querying/paging';

export interface DashboardView {
  activeAssignments: number;
  totalGroups: number;
  people: number;
  pendingSubmissions: number;
}

export interface UsageView {
  periodStart: Date;
  people: number;
  groups: number;
  assignments: number;
  messages: number;
}

export function getDashboard(db: Sql, teacher: string, now: number): Promise<DashboardView> {
  const select = sql<DashboardView>`
    select ${countOf('people', teacher)} as people, ${countOf('groups', teacher)} as total_groups,
      (select count(*) from (${activeInstanceIds(teacher, now)}) active) as active_assignments,
      (select count(*) from reads.recipients where teacher = ${teacher} and progress = 'submitted') as pending_submissions`;
  return one(db, select, 'Dashboard');
}

/** A sending and its first mails count in the month in which they are to leave, unless canceled before that. */
export async function getUsage(db: Sql, teacher: string, now: number): Promise<UsageView> {
  const { start, end } = monthOf(now);
  const select = sql<Omit<UsageView, 'periodStart'>>`
    select ${countOf('people', teacher)} as people, ${countOf('groups', teacher)} as groups,
      count(*) as assignments, coalesce(sum(${audienceSize}), 0)::integer as messages
    from reads.instances i
    where i.teacher = ${teacher} and i.leaves_at >= ${toIso(start)} and i.leaves_at < ${toIso(end)}
      and (i.waiting or i.title is not null)`;
  return { periodStart: new Date(start), ...(await one(db, select, 'Usage')) };
}

function countOf(table: 'people' | 'groups', teacher: string): RawBuilder<unknown> {
  return sql`(select count(*) from ${sql.id('reads', table)} where teacher = ${teacher} and deleted_at is null)`;
}
