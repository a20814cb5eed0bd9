import { sql, type RawBuilder } from 'kysely';
import { notYetOver } from '../instances/conditions';
import { sentToGroup, sumsOfRecipients } from '../instances/work-sums';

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
export function activeInstanceIdsOf(groupId: string, teacher: string, now: number): RawBuilder<unknown> {
  return sql`
    select id from reads.instances join reads.instance_groups on instance_id = id
    where instances.teacher = ${teacher} and waiting and group_id = ${groupId}
    union
    select instance_id from reads.recipients
    where teacher = ${teacher} and progress = 'open' and ${notYetOver(now)} and ${isWorkOf(groupId)}`;
}

/**
 * The `id` of each sending that has left, unless the group's part of it is all canceled, with that part's `open_work`.
 * What went to this group alone is all its own, so only what it shared with others needs counting.
 */
export function sendingsOf(groupId: string | RawBuilder<unknown>): RawBuilder<unknown> {
  const shared = sql`exists (select from reads.audiences where audience = sums.audience and group_id <> ${groupId})`;
  const sums = sql`reads.work_sums sums where ${sentToGroup(groupId)} and per = 'instance'`;
  return sql`
    select id, open_work from (
      select subject as id, completed, open_work, open_plain from ${sums} and not ${shared}
      union all
      select instance_id, ${sumsOfRecipients}
      from reads.recipients join ${groupWork} own using (instance_id, person_id)
      where own.group_id = ${groupId} and instance_id = any(array(select subject from ${sums} and ${shared}))
      group by instance_id
    ) parts where completed + open_work + open_plain > 0`;
}
