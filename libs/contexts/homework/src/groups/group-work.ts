import type { Access } from '@chalkpost/rules';
import { sql, type RawBuilder } from 'kysely';
import { notYetOver } from '../instances/conditions';
import { sentToGroup } from '../recipients/work-sums';

/** An id, or a column that holds one. */
type GroupId = string | RawBuilder<unknown>;

/**
 * Whose work is a group's: in each sending to it, that of everyone who is in the group or has been since the sending
 * left. Its rows are `group_id`, `instance_id` and `person_id`, also for members who are no recipients.
 */
export const groupWork = sql`(
  select group_id, instance_id, enrolments.person_id
  from reads.instance_groups join reads.enrolments using (group_id) join reads.instances sending on sending.id = instance_id
  where enrolments.until > sending.roster_revision)`;

/** Whether a row of `recipients` is that group's work. */
export function isWorkOf(groupId: string): RawBuilder<unknown> {
  return isOwn(groupId, sql`recipients.instance_id`, sql`recipients.person_id`);
}

/** The same for a row of `table` that may still name a person who has since been merged into another. */
export function namesWorkOf(groupId: string, table: string): RawBuilder<unknown> {
  const named = sql.id(table, 'person_id');
  const kept = sql`coalesce((select merged_into from reads.people where id = ${named}), ${named})`;
  return isOwn(groupId, sql.id(table, 'instance_id'), kept);
}

function isOwn(
  groupId: string,
  instanceId: RawBuilder<unknown>,
  personId: RawBuilder<unknown>,
): RawBuilder<unknown> {
  return sql`exists (select from ${groupWork} own
    where own.group_id = ${groupId} and own.instance_id = ${instanceId} and own.person_id = ${personId})`;
}

/** Like `audienceSize`, for the group's part of the instance `i`. */
export function sizeOfPart(groupId: string): RawBuilder<unknown> {
  return sql`case when i.waiting then (select count(*) from reads.memberships where group_id = ${groupId})
    else (select count(*) from reads.recipients where instance_id = i.id and ${isWorkOf(groupId)}) end`;
}

/** Like `activeInstanceIds`, by the group's part of each sending. */
export function activeInstanceIdsOf(groupId: string, access: Access, now: number): RawBuilder<unknown> {
  return sql`
    select id from reads.instances join reads.instance_groups on instance_id = id
    where instances.teacher = ${access.workspace} and waiting and group_id = ${groupId}
    union
    select instance_id from reads.recipients
    where teacher = ${access.workspace} and progress = 'open' and ${notYetOver(now)} and ${isWorkOf(groupId)}`;
}

/**
 * The `id` of each sending that has left, unless the group's part of it is all canceled, and whether that part
 * `is_owed`. What went to this group alone is all its own, so the running sums answer for it.
 */
export function sendingsOf(groupId: GroupId): RawBuilder<unknown> {
  const isAlone = sql`not exists (select from reads.audiences where audience = sums.audience and group_id <> ${groupId})`;
  const has = (condition: RawBuilder<unknown>): RawBuilder<unknown> => sql`(${isAlone} or (
    select true from reads.instances i join reads.recipients on instance_id = i.id
    where i.id = sums.subject and ${condition} and ${wasEnrolled(groupId)} limit 1) is true)`;
  return sql`
    select subject as id, open_work > 0 and ${has(sql`progress = 'open' and expects_work`)} as is_owed
    from reads.work_sums sums
    where ${sentToGroup(groupId)} and per = 'instance' and completed + open_work + open_plain > 0
      and ${has(sql`progress <> 'canceled'`)}`;
}

/** `isWorkOf` at one look-up, where the recipient's instance `i` is known to have gone to the group. */
export function wasEnrolled(groupId: GroupId): RawBuilder<unknown> {
  return sql`(select until from reads.enrolments
    where group_id = ${groupId} and person_id = recipients.person_id) > i.roster_revision`;
}
