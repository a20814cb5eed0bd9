import type { Sql } from '@chalkpost/database';
import { instanceStatus, toIso, type InstanceStatus, type Standing } from '@chalkpost/domain';
import { sql, type RawBuilder } from 'kysely';
import { requireOwn, type Subjects } from '../querying/ownership';
import { one, page, when, type Page, type Paging } from '../querying/paging';
import { activeInstanceIds, audienceSize, offeredAt } from './active-instances';

export interface InstanceView {
  id: string;
  assignmentId: string;
  title: string;
  status: InstanceStatus;
  personId: string | null;
  person: { id: string; fullName: string; email: string } | null;
  groupId: string | null;
  groups: { id: string; name: string }[];
  isGroupAssignment: boolean;
  dueDate: Date;
  sendMode: 'immediate' | 'scheduled';
  scheduledSendDate: Date | null;
  sentAt: Date | null;
  remindersEnabled: boolean;
  reminderFrequencyDays: number;
  recipientCount: number;
  submittedCount: number;
  canceledCount: number;
  undeliveredCount: number;
  createdAt: Date;
}

export interface InstanceFilter extends Paging, Omit<Subjects, 'instanceId'> {
  active?: boolean;
  offered?: boolean;
}

type Derived =
  | 'status'
  | 'groupId'
  | 'isGroupAssignment'
  | 'sendMode'
  | 'submittedCount'
  | 'canceledCount'
  | 'undeliveredCount';
type Row = Omit<InstanceView, Derived> & { canceled: boolean; standings: (Standing & { count: number })[] };

export async function listInstances(
  db: Sql,
  teacher: string,
  filter: InstanceFilter,
  now: number,
): Promise<Page<InstanceView>> {
  await requireOwn(db, teacher, filter);
  const select = sql<Row>`select ${columns} ${instancesOf(teacher)}
    ${when(filter.assignmentId, (id) => sql`i.assignment_id = ${id}`)}
    ${when(filter.groupId, (id) => sql`i.id in (select instance_id from reads.instance_groups where group_id = ${id})`)}
    ${when(filter.personId, (id) => sql`i.person_id = ${id} or i.id in (select instance_id from reads.recipients where person_id = ${id})`)}
    ${when(filter.offered, () => offeredAt(toIso(now)))}
    ${when(filter.active, () => sql`i.id in (${activeInstanceIds(teacher, now)})`)}`;
  const { items, nextCursor } = await page(db, select, ['i.position', 'desc'], filter);
  return { items: items.map((row) => toView(row, now)), nextCursor };
}

export async function getInstance(
  db: Sql,
  teacher: string,
  id: string,
  now: number,
): Promise<InstanceView & { instructions: string }> {
  const select = sql<Row & { instructions: string }>`
    select ${columns}, coalesce(i.instructions, a.instructions) as instructions ${instancesOf(teacher)} and i.id = ${id}`;
  const row = await one(db, select, 'Homework');
  return { ...toView(row, now), instructions: row.instructions };
}

function instancesOf(teacher: string): RawBuilder<unknown> {
  return sql`from reads.instances i join reads.assignments a on a.id = i.assignment_id where i.teacher = ${teacher}`;
}

const columns = sql`
  i.id, i.assignment_id, coalesce(i.title, a.title) as title, i.person_id, i.due_date, i.scheduled_send_date,
  i.reminders_enabled, i.reminder_frequency_days, i.canceled, i.created_at, i.position as sort_key,
  ${audienceSize} as recipient_count,
  (select min(sent_at) from reads.recipients where instance_id = i.id) as sent_at,
  (select json_build_object('id', id, 'fullName', full_name, 'email', email)
    from reads.people where id = i.person_id) as person,
  (select coalesce(json_agg(json_build_object('id', g.id, 'name', g.name) order by g.position), '[]')
    from reads.instance_groups ig join reads.groups g on g.id = ig.group_id where ig.instance_id = i.id) as groups,
  (select coalesce(json_agg(alike), '[]') from (
    select progress, delivery, extract(epoch from due_date) * 1000 as "dueAt", count(*)
    from reads.recipients where instance_id = i.id group by progress, delivery, due_date) alike) as standings`;

function toView({ canceled, standings, ...row }: Row, now: number): InstanceView {
  const count = (matches: (standing: Standing) => boolean): number =>
    standings.filter(matches).reduce((sum, standing) => sum + standing.count, 0);
  return {
    ...row,
    status: instanceStatus(standings, canceled, now),
    groupId: row.groups[0]?.id ?? null,
    isGroupAssignment: row.personId === null,
    sendMode: row.scheduledSendDate ? 'scheduled' : 'immediate',
    submittedCount: count(({ progress }) => progress === 'submitted'),
    canceledCount: count(({ progress }) => progress === 'canceled'),
    undeliveredCount: count(({ progress, delivery }) => progress === 'open' && delivery === 'failed'),
  };
}
