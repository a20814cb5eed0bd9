import type { Sql } from '@chalkpost/database';
import { toIso, type AssignmentContent, type AssignmentType } from '@chalkpost/domain';
import { sql, type RawBuilder } from 'kysely';
import { requireOwn, type Subjects } from '../querying/ownership';
import { one, page, when, type Page, type Paging } from '../querying/paging';
import { activeInstanceIds, audienceSize, offeredAt } from './active-instances';
import { standings, tally, type Alike, type Tally } from './tally';

export interface InstanceView extends Tally {
  id: string;
  assignmentId: string;
  title: string;
  type: AssignmentType;
  isReusable: boolean;
  personId: string | null;
  person: { id: string; fullName: string; email: string } | null;
  groupId: string | null;
  groups: { id: string; name: string }[];
  isGroupAssignment: boolean;
  dueDate: Date;
  sendMode: 'immediate' | 'scheduled';
  scheduledSendDate: Date | null;
  timeZone: string;
  remindersEnabled: boolean;
  reminderFrequencyDays: number;
  recipientCount: number;

  createdAt: Date;
}

export interface InstanceFilter extends Paging, Omit<Subjects, 'instanceId'> {
  active?: boolean;
  offered?: boolean;
}

export type SentText = Pick<AssignmentContent, 'instructions' | 'checklist' | 'attachments'>;

type Derived = keyof Tally | 'groupId' | 'isGroupAssignment' | 'sendMode';
type Row = Omit<InstanceView, Derived> & { canceled: boolean; standings: Alike[] };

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
): Promise<InstanceView & SentText> {
  const select = sql<Row & SentText>`
    select ${columns}, coalesce(i.instructions, a.instructions) as instructions,
      coalesce(i.checklist, a.checklist) as checklist, coalesce(i.attachments, a.attachments) as attachments
    ${instancesOf(teacher)} and i.id = ${id}`;
  const { instructions, checklist, attachments, ...row } = await one(db, select, 'Homework');
  return { ...toView(row, now), instructions, checklist, attachments };
}

function instancesOf(teacher: string): RawBuilder<unknown> {
  return sql`from reads.instances i join reads.assignments a on a.id = i.assignment_id where i.teacher = ${teacher}`;
}

const columns = sql`
  i.id, i.assignment_id, coalesce(i.title, a.title) as title, i.person_id, i.due_date, i.scheduled_send_date,
  i.reminders_enabled, i.reminder_frequency_days, i.canceled, i.created_at, i.position as sort_key,
  ${audienceSize} as recipient_count,
  coalesce(i.type, a.type) as type, a.is_reusable, i.time_zone,
  (select json_build_object('id', id, 'fullName', full_name, 'email', email)
    from reads.people where id = i.person_id) as person,
  (select coalesce(json_agg(json_build_object('id', g.id, 'name', g.name) order by g.position), '[]')
    from reads.instance_groups ig join reads.groups g on g.id = ig.group_id where ig.instance_id = i.id) as groups,
  ${standings} as standings`;

function toView({ canceled, standings: alike, ...row }: Row, now: number): InstanceView {
  return {
    ...row,
    ...tally(alike, { ...row, canceled }, now),
    groupId: row.groups[0]?.id ?? null,
    isGroupAssignment: row.personId === null,
    sendMode: row.scheduledSendDate ? 'scheduled' : 'immediate',
  };
}
