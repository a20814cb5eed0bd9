import { counted } from '@chalkpost/contract';
import type { Sql } from '@chalkpost/database';
import { instancesOfGroup, namesWorkOf } from '@chalkpost/homework';
import { page, when, type Page, type Paging } from '@chalkpost/projections';
import { requireOwn, withDuplicates, type Subjects } from '@chalkpost/roster';
import type { Access } from '@chalkpost/rules';
import { runTitle } from '@chalkpost/schedules';
import { sql, type RawBuilder } from 'kysely';
import { eventEntries } from '../history/all-events';
import { reachOf, restOf, stageOf, whoAt, type Reach } from './mail-reach';

export interface ActivityView {
  id: string;
  activityType: string;
  title: string;
  description: string;
  actorId: string;
  personId: string | null;
  personName: string | null;
  groupId: string | null;
  groupName: string | null;
  assignmentId: string | null;
  assignmentTitle: string | null;
  instanceId: string | null;
  runId: string | null;
  subjectDeleted: boolean;
  createdAt: Date;
}

export type ActivityFilter = Paging & Omit<Subjects, 'instanceId' | 'planId'>;

type Row = Omit<ActivityView, 'activityType' | 'title' | 'description'> & {
  happening: string;
  count: number | null;
  reach: Reach | null;
};

/** By the `happening` that a row stores. */
const wordings = new Map(
  [...eventEntries].flatMap(([type, { activity }]) =>
    activity ? Object.entries('variants' in activity ? activity.variants : { [type]: activity.wording }) : [],
  ),
);

export async function listActivity(
  db: Sql,
  access: Access,
  filter: ActivityFilter,
): Promise<Page<ActivityView>> {
  await requireOwn(db, access, filter);
  const { groupId } = filter;
  const count = groupId ? sql`coalesce(nullif(${countOwn(groupId)}, 0), e.count)` : sql`e.count`;
  const select = sql<Row>`
    select e.id, e.happening, ${count} as count, ${reachOf(groupId)} as reach,
      e.actor_id, e.group_id, e.instance_id, e.run_id, e.created_at, e.position as sort_key,
      p.id as person_id, p.full_name as person_name,
      a.id as assignment_id, coalesce(i.title, a.title, ${runTitle}) as assignment_title,
      coalesce(p.deleted_at, eg.deleted_at, a.deleted_at) is not null as subject_deleted,
      coalesce(
        eg.name,
        (select string_agg(name, ', ' order by position) from reads.groups where id = any(r.group_ids)),
        (select string_agg(g.name, ', ' order by g.position) from reads.instance_groups ig
          join reads.groups g on g.id = ig.group_id where ig.instance_id = e.instance_id
          ${when(groupId, (id) => sql`g.id = ${id}`)})) as group_name
    from ${groupId ? entriesOf(groupId, access) : sql`reads.activity`} e
    left join reads.groups eg on eg.id = e.group_id
    left join reads.instances i on i.id = e.instance_id
    left join reads.assignments a on a.id = coalesce(e.assignment_id, i.assignment_id)
    left join reads.runs r on r.id = e.run_id
    left join reads.people p on p.id = coalesce(e.person_id, i.person_id, r.person_id)
    where e.teacher = ${access.workspace}
    ${when(
      filter.personId,
      (id) => sql`e.person_id = ${id} or i.person_id = ${id} or r.person_id = ${id}
      or ((e.person_ids && ${withDuplicates(id)} or (e.happening = 'InstanceCorrected' and e.person_id is null))
        and e.instance_id = any(array(select instance_id from reads.recipients where person_id = ${id})))`,
    )}
    ${when(
      filter.assignmentId,
      (id) => sql`e.assignment_id = ${id}
      or e.instance_id = any(array(select id from reads.instances where assignment_id = ${id}))`,
    )}
    ${when(groupId, (id) => sql`e.instance_id is null or ${concerns(id)}`)}`;
  const { items, nextCursor } = await page(db, select, ['e.position', 'desc'], filter);
  return { items: items.map(toView), nextCursor };
}

/** Newest first. `offset 0` keeps Postgres from asking `concerns` of them all, where a page needs only the first few. */
function entriesOf(groupId: string, access: Access): RawBuilder<unknown> {
  return sql`(select * from reads.activity where teacher = ${access.workspace} and (group_id = ${groupId}
      or run_id = any(array(select id from reads.runs where teacher = ${access.workspace} and ${groupId}::uuid = any(group_ids)))
      or instance_id = any(array(${instancesOfGroup(groupId)})))
    order by position desc offset 0)`;
}

/** How many of the recipients that the entry `e` names are the group's. */
function countOwn(groupId: string): RawBuilder<unknown> {
  return sql`(select count(*) from (select e.instance_id, unnest(e.person_ids) as person_id) named
    where ${namesWorkOf(groupId, 'named')})`;
}

/** Whether the entry `e`, of a sending to the group, is about more than other groups' recipients. */
function concerns(groupId: string): RawBuilder<unknown> {
  return sql`case
    when e.person_id is not null then ${namesWorkOf(groupId, 'e')}
    when e.person_ids is not null then ${countOwn(groupId)} > 0
    when e.happening = 'Reminded' then (${reachOf(groupId)} ->> 'people')::integer > 0
    else true end`;
}

function toView({ happening, count, reach, ...row }: Row): ActivityView {
  const who = row.personName ?? counted(count ?? 0, 'person', 'people');
  const names = {
    who,
    group: row.groupName ?? '',
    homework: row.assignmentTitle ?? '',
    audience: row.groupName ?? who,
  };
  const wording = wordings.get(happening);
  if (!wording) throw new Error(`No event's table has a wording for ${happening}`);
  if (Array.isArray(wording)) {
    const [activityType, title, describe] = wording;
    return { ...row, activityType, title, description: describe(names) };
  }
  const mail = reach ?? { people: 0, sent: 0, kept: 0, waiting: 0 };
  const stage = stageOf(mail);
  const [activityType, title, describe] = wording[stage];
  const description = describe({ ...names, who: whoAt(stage, mail, row.personName) }) + restOf(stage, mail);
  return { ...row, activityType, title, description };
}
