import type { Sql } from '@chalkpost/database';
import { matching, page, when, type Page, type Paging } from '@chalkpost/projections';
import type { Access } from '@chalkpost/rules';
import { runTitle } from '@chalkpost/schedules';
import { sql } from 'kysely';

export const subjectKinds = ['person', 'group', 'assignment'] as const;

export interface SubjectFilter extends Paging {
  kind?: (typeof subjectKinds)[number];
  search?: string;
  id?: string;
}

export interface SubjectView {
  id: string;
  name: string;
  deleted: boolean;
}

const sources = {
  person: { table: 'people', name: 'full_name', order: ['sort_key', 'asc'] },
  group: { table: 'groups', name: 'name', order: ['position', 'desc'] },
  assignment: { table: 'assignments', name: 'title', order: ['position', 'desc'] },
} as const;

/** What the history can be narrowed to. Unlike other lists, this one keeps what has been deleted. */
export function listSubjects(db: Sql, access: Access, filter: SubjectFilter): Promise<Page<SubjectView>> {
  const { table, name, order } = sources[filter.kind ?? 'person'];
  const select = sql<SubjectView>`
    select id, ${sql.id(name)} as name, deleted_at is not null as deleted, ${sql.id(order[0])} as sort_key
    from ${sql.id('reads', table)} where teacher = ${access.workspace}
    ${matching('search_text', filter.search)} ${when(filter.id, (id) => sql`id::text = ${id}`)}`;
  return page(db, select, [...order], filter);
}

/** What each of these is called today, whatever kind of thing it is. */
export async function findNames(db: Sql, access: Access, ids: string[]): Promise<Map<string, string>> {
  const { rows } = await sql<{ id: string; name: string }>`
    select id, name from (
      select teacher, id, full_name as name from reads.people
      union all select teacher, id, name from reads.groups
      union all select teacher, id, title from reads.assignments
      union all select teacher, id, name from reads.plans
      union all select teacher, id, name from reads.auditor_links
      union all select teacher, id, ${runTitle} from reads.runs r
      union all select teacher, id, coalesce(title, (select title from reads.assignments where id = assignment_id))
        from reads.instances
    ) named where teacher = ${access.workspace} and id = any(${ids}::uuid[])`.execute(db);
  return new Map(rows.map(({ id, name }) => [id, name]));
}
