import type { Sql } from '@chalkpost/database';
import {
  covers,
  isHeldInstance,
  isHeldRecipient,
  MISSED_AFTER,
  type HomeworkTables,
  type RecipientRef,
  type StatusFacts,
} from '@chalkpost/homework';
import { refs, type Derivation, type SqlValue } from '@chalkpost/projections';
import { expressionBuilder, sql, type Expression } from 'kysely';

/** Stands for a group in the row of a whole instance. */
export const WHOLE = '00000000-0000-0000-0000-000000000000';

/** Recipients whom the rules for statuses and counts treat alike. */
export interface Bucket extends StatusFacts {
  held: boolean;
  count: number;
}

/** An instance or one recipient of it, or people whose work may now belong to the part of this group, or of any. */
type Changed = { instanceId: string; personId?: string } | { personIds: string[]; groupId?: string };

type Aliases = {
  r: HomeworkTables['reads.recipients'];
  i: HomeworkTables['reads.instances'];
  e: HomeworkTables['reads.enrolments'];
};
const { r, i, e } = refs(expressionBuilder<Aliases, keyof Aliases>());

/** Writes the rows of `sendings`. What was sent to one group alone is all that group's part. */
export const recount: Derivation<Changed> = async (db, schema, changed) => {
  const named = changed.filter((key) => 'instanceId' in key);
  const moved = changed.filter((key) => 'personIds' in key);
  const shared = await findSharedWork(db, schema, moved);
  const ids = [...new Set([...shared, ...named.map(({ instanceId }) => instanceId)])];
  const inEveryPart = [
    ...shared,
    ...named.flatMap(({ instanceId, personId }) => (personId ? [] : instanceId)),
  ];
  const personIds = named.flatMap(({ personId }) => personId ?? []);
  if (ids.length === 0) return;
  const table = (name: string): Expression<unknown> => sql.id(schema, name);
  const stored = ['title_id', 'stage', 'due_date', 'leaves_at', 'sent_at', 'active_until', 'buckets'];
  const columnsOf = (row: string): Expression<unknown> => sql.join(stored.map((name) => sql.id(row, name)));
  await sql`
    insert into ${table('sendings')} as stored
    select i.id, unnest(part.group_ids), i.teacher, case when i.has_left then i.id else i.assignment_id end,
      case when i.waiting or counted.is_held then 'coming'
        when counted.is_void or (i.canceled and counted.active_until is null) then 'canceled' else 'sent' end,
      i.due_date, case when i.waiting and not ${isHeldInstance(i)} then i.leaves_at end,
      counted.sent_at, counted.active_until, counted.buckets
    from ${table('instances')} i,
      lateral (select array(select group_id from ${table('instance_groups')} where instance_id = i.id) as ids offset 0) addressed,
      lateral (
        select null::uuid as shared_id, array[${WHOLE}::uuid] || case when cardinality(ids) = 1 then ids end as group_ids
        union all select group_id, array[group_id] from unnest(ids) group_id where cardinality(ids) > 1
          and (i.id = any(${inEveryPart}::uuid[])
            or group_id = any(array(select e.group_id from ${table('enrolments')} e where person_id = any(${personIds}::uuid[]))))
      ) part,
      lateral (${summaryOf(sql`
        select r.* from ${table('recipients')} r where shared_id is null and r.instance_id = i.id
        union all select r.* from ${table('enrolments')} e, lateral (
          select * from ${table('recipients')} where instance_id = i.id and person_id = e.person_id limit 1
        ) r where e.group_id = shared_id and ${covers(e, i)}`)}) counted
    where i.id = any(${ids}::uuid[])
    on conflict (instance_id, group_id) do update set (${sql.raw(stored.join(', '))}) = (${columnsOf('excluded')})
    where (${columnsOf('stored')}) is distinct from (${columnsOf('excluded')})`.execute(db);
};

/** Undelivered work stays active for ever, and work with nothing to hand in until just after its due time. */
function summaryOf(recipients: Expression<unknown>): Expression<unknown> {
  const facts = sql`progress, delivery, expects_work, due_date, held, feedback_failed`;
  return sql`
    select min(sent_at) as sent_at,
      coalesce(bool_and(progress = 'canceled'), true) as is_void,
      bool_and(held) filter (where progress <> 'canceled') as is_held,
      max(case when delivery <> 'sent' then 'infinity'
        else due_date + case when expects_work then ${sql.lit(MISSED_AFTER)} else 1 end * interval '1 millisecond' end)
        filter (where progress = 'open') as active_until,
      coalesce(jsonb_agg(jsonb_build_object(
        'progress', progress, 'delivery', delivery, 'expectsWork', expects_work, 'held', held,
        'dueAt', extract(epoch from due_date) * 1000, 'feedbackFailed', feedback_failed, 'count', count
      ) order by ${facts}), '[]') as buckets
    from (
      select progress, delivery, expects_work, due_date, ${isHeldRecipient(r)} as held,
        feedback_fault is not null as feedback_failed, min(sent_at) as sent_at, count(*)
      from (${recipients}) r group by ${facts}
    ) alike`;
}

/** One recipient as a bucket. */
export function bucketOf(recipient: RecipientRef): SqlValue<Bucket> {
  const { progress, delivery, expectsWork, dueDate, feedbackFault } = recipient;
  return sql`json_build_object(
    'progress', ${progress}, 'delivery', ${delivery}, 'expectsWork', ${expectsWork}, 'held', ${isHeldRecipient(recipient)},
    'dueAt', extract(epoch from ${dueDate}) * 1000, 'feedbackFailed', ${feedbackFault} is not null, 'count', 1)`;
}

/** The instances that these people have work in, and that went to several groups. */
async function findSharedWork(
  db: Sql,
  schema: string,
  moved: Extract<Changed, { personIds: string[] }>[],
): Promise<string[]> {
  if (moved.length === 0) return [];
  const addressed = sql.id(schema, 'instance_groups');
  const groupIds = moved.flatMap(({ groupId }) => groupId ?? []);
  const inGroups = groupIds.length === moved.length ? sql`group_id = any(${groupIds}::uuid[])` : sql`true`;
  const { rows } = await sql<{ instanceId: string }>`
    select instance_id from (
      select distinct instance_id from ${sql.id(schema, 'recipients')}
      where person_id = any(${moved.flatMap(({ personIds }) => personIds)}::uuid[])
    ) theirs
    where (select count(*) > 1 and bool_or(${inGroups}) from ${addressed} where instance_id = theirs.instance_id)`.execute(
    db,
  );
  return rows.map(({ instanceId }) => instanceId);
}
