import type { Sql } from '@chalkpost/database';
import { fold, matching, one, page, when, type Page, type Paging } from '@chalkpost/projections';
import { requireOwn, type Subjects } from '@chalkpost/roster';
import { toIso, type Access } from '@chalkpost/rules';
import { sql, type RawBuilder } from 'kysely';
import type { AssignmentContent, AssignmentType } from '../assignments/assignment.rules';
import { markRemoved } from '../files/removed-files';
import { activeInstanceIdsOf, isWorkOf, sizeOfPart } from '../groups/group-work';
import { heldCount } from '../holds/held';
import { countsOf, standings, type Alike, type Tally } from '../recipients/recipient-counts';
import { allowedForInstance, type InstanceAction } from './allowed-actions.rules';
import { needing, type Attention } from './attention';
import {
  activeInstanceIds,
  audienceSize,
  instancesOfGroup,
  offeredAt,
  scheduledForGroupsOf,
} from './conditions';
import { sortKeyFor, type InstanceSort } from './instance-order';

export interface InstanceView extends Tally {
  id: string;
  assignmentId: string;
  title: string;
  type: AssignmentType;
  isReusable: boolean;
  runId: string | null;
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
  heldCount: number;
  allowedActions: InstanceAction[];
  correctedAt: Date | null;
  createdAt: Date;
}

export interface InstanceFilter extends Paging, Omit<Subjects, 'instanceId' | 'planId'> {
  active?: boolean;
  offered?: boolean;
  scheduled?: boolean;
  needs?: Attention;
  search?: string;
  sort?: InstanceSort;
  direction?: 'asc' | 'desc';
  /** With `personId`: also what is scheduled for the person's groups. */
  throughGroups?: boolean;
}

export type SentText = Pick<AssignmentContent, 'instructions' | 'checklist' | 'attachments'>;

type Derived = keyof Tally | 'groupId' | 'isGroupAssignment' | 'sendMode' | 'allowedActions';
type Row = Omit<InstanceView, Derived> & { canceled: boolean; waiting: boolean; standings: Alike[] };

export async function listInstances(
  db: Sql,
  access: Access,
  filter: InstanceFilter,
  now: number,
): Promise<Page<InstanceView> & { total: number | null }> {
  await requireOwn(db, access, filter);
  const { sort = 'createdAt', direction = 'desc' } = filter;
  const source = sql`${instancesOf(access)} ${conditions(access, filter, now)}`;
  const sortKey = sortKeyFor(sort, now);
  const select = sql<Row>`select ${columns(filter.groupId)}, ${sortKey} as sort_key ${source}`;
  const { items, nextCursor } = await page(db, select, [sortKey, direction], filter);
  // Counting all of history would make each year slower than the last.
  const counted = filter.active
    ? await one(db, sql<{ total: number }>`select count(*) as total ${source}`, 'Homework')
    : undefined;
  return { items: items.map((row) => toView(row, now)), nextCursor, total: counted?.total ?? null };
}

function conditions(access: Access, filter: InstanceFilter, now: number): RawBuilder<unknown> {
  const { groupId } = filter;
  const active = groupId ? activeInstanceIdsOf(groupId, access, now) : activeInstanceIds(access, now);
  const sentTo = (id: string): RawBuilder<unknown> => sql`i.id in (
    select instance_id from reads.recipients where person_id = ${id}
    union select id from reads.instances where person_id = ${id}
    ${filter.throughGroups ? sql`union ${scheduledForGroupsOf(id)}` : sql``})`;
  return sql`
    ${when(filter.assignmentId, (id) => sql`i.assignment_id = ${id}`)}
    ${when(groupId, (id) => sql`i.id in (${instancesOfGroup(id)})`)}
    ${when(filter.personId, sentTo)}
    ${when(filter.offered, () => sql`${offeredAt(toIso(now))} and not i.gated`)}
    ${when(filter.active, () => sql`i.id in (${active})`)}
    ${when(filter.scheduled !== undefined, () => sql`i.waiting = ${filter.scheduled}`)}
    ${when(filter.needs, (attention) => sql`i.id in (select instance_id ${needing(attention, access, now)} ${when(groupId, isWorkOf)})`)}
    ${when(
      filter.search,
      (words) => sql`strpos(coalesce(i.search_text, a.search_text), ${fold(words)}) > 0
      or i.person_id in (select id from reads.people where teacher = ${access.workspace} ${matching(`split_part(search_text, chr(10), 1)`, words)})
      or i.id in (select instance_id from reads.instance_groups join reads.groups g on g.id = group_id
        where g.teacher = ${access.workspace} ${matching('g.search_text', words)})`,
    )}`;
}

export async function getInstance(
  db: Sql,
  access: Access,
  id: string,
  now: number,
): Promise<InstanceView & SentText> {
  const select = sql<Row & SentText>`
    select ${columns()}, coalesce(i.instructions, a.instructions) as instructions,
      coalesce(i.checklist, a.checklist) as checklist, coalesce(i.attachments, a.attachments) as attachments
    ${instancesOf(access)} and i.id = ${id}`;
  const found = await one(db, select, 'Homework');
  const [{ instructions, checklist, attachments, ...row } = found] = await markRemoved(
    db,
    [found],
    'attachments',
  );
  return { ...toView(row, now), instructions, checklist, attachments };
}

function instancesOf(access: Access): RawBuilder<unknown> {
  return sql`from reads.instances i join reads.assignments a on a.id = i.assignment_id where i.teacher = ${access.workspace}`;
}

/** With a group, the status and the counts are those of its part. */
const columns = (groupId?: string): RawBuilder<unknown> => sql`
  i.id, i.assignment_id, coalesce(i.title, a.title) as title, i.person_id, i.due_date, i.scheduled_send_date,
  i.reminders_enabled, i.reminder_frequency_days, i.canceled, i.corrected_at, i.created_at,
  ${groupId ? sizeOfPart(groupId) : audienceSize} as recipient_count, i.waiting,
  ${heldCount(groupId)} as held_count,
  coalesce(i.type, a.type) as type, a.is_reusable, i.time_zone, i.run_id,
  (select json_build_object('id', id, 'fullName', full_name, 'email', email)
    from reads.people where id = i.person_id) as person,
  (select coalesce(json_agg(json_build_object('id', g.id, 'name', g.name) order by g.position), '[]')
    from reads.instance_groups ig join reads.groups g on g.id = ig.group_id where ig.instance_id = i.id) as groups,
  ${standings(groupId)} as standings`;

function toView({ canceled, waiting, standings: alike, ...row }: Row, now: number): InstanceView {
  // A group that was empty when the sending left has no part in it, and so nothing on its way.
  const isVoid = canceled || (!waiting && alike.length === 0);
  const tallied = countsOf(alike, { ...row, canceled: isVoid }, now);
  const facts = {
    status: tallied.status,
    canceled,
    waiting,
    scheduled: row.scheduledSendDate !== null,
    dueAt: row.dueDate.getTime(),
    held: row.heldCount > 0,
    recipients: alike.map((some) => ({ ...some, takesMail: !some.unsubscribed })),
  };
  return {
    ...row,
    ...tallied,
    allowedActions: allowedForInstance(facts, now),
    groupId: row.groups[0]?.id ?? null,
    isGroupAssignment: row.personId === null,
    sendMode: row.scheduledSendDate ? 'scheduled' : 'immediate',
  };
}
