import { toIso, type Access } from '@chalkpost/rules';
import { sql, type RawBuilder } from 'kysely';
import { MISSED_AFTER } from '../recipients/status.rules';

/** The ids of the instances for which `isActive` holds, as SQL, for filtering and counting. */
export function activeInstanceIds(access: Access, now: number): RawBuilder<unknown> {
  return sql`
    select id from reads.instances where teacher = ${access.workspace} and waiting
    union
    select instance_id from reads.recipients
    where teacher = ${access.workspace} and progress = 'open' and ${notYetOver(now)}`;
}

/** Whether an open recipient is neither `missed` nor, with nothing to hand in, past the due time. */
export function notYetOver(now: number): RawBuilder<unknown> {
  return sql`(recipients.delivery <> 'sent' or recipients.due_date >= ${toIso(now)}
    or (recipients.expects_work and recipients.due_date > ${toIso(now - MISSED_AFTER)}))`;
}

/** Whether a recipient is open, and neither `isDone` nor `isOverdue`. */
export function notYetDue(now: number): RawBuilder<unknown> {
  return sql`(progress = 'open' and (delivery <> 'sent' or recipients.due_date >= ${toIso(now)}))`;
}

/** Whether a recipient's status is `submitted` or `done`. */
export function isDone(now: number): RawBuilder<unknown> {
  return sql`(progress in ('submitted', 'done') or (progress = 'open' and not expects_work and not ${notYetOver(now)}))`;
}

/** Whether a recipient's status is `overdue` or `missed`. */
export function isOverdue(now: number): RawBuilder<unknown> {
  return sql`(progress = 'open' and delivery = 'sent' and expects_work and recipients.due_date < ${toIso(now)})`;
}

/** `isUndelivered`, as SQL. */
export const unreached = sql`(progress = 'open' and delivery not in ('queued', 'sent'))`;

/** Whatever is not canceled is in exactly one of these. */
export interface WorkCounts {
  activeCount: number;
  doneCount: number;
  missedCount: number;
}

export function instancesOfGroup(groupId: string): RawBuilder<unknown> {
  return sql`select instance_id from reads.instance_groups where group_id = ${groupId}`;
}

/** The ids of the instances that wait to be sent to a group that this person is in. */
export function scheduledForGroupsOf(personId: string | RawBuilder<unknown>): RawBuilder<unknown> {
  return sql`select instance_id from reads.memberships join reads.instance_groups using (group_id)
    join reads.instances w on w.id = instance_id where memberships.person_id = ${personId} and w.waiting`;
}

/** Whether someone who joins a group of the instance `i` at that time can be sent it. */
export function offeredAt(time: string): RawBuilder<unknown> {
  return sql`not i.waiting and not i.canceled and i.due_date > ${time}`;
}

/** How many people the instance `i` has, or would have if it left now. */
export const audienceSize = sql`
  case
    when not i.waiting then (select count(*) from reads.recipients where instance_id = i.id)
    when i.person_id is not null then 1
    else (select count(distinct m.person_id) from reads.instance_groups a join reads.memberships m using (group_id)
      where a.instance_id = i.id)
  end`;
