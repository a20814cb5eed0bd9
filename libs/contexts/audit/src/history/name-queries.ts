import type { Sql } from '@chalkpost/database';
import {
  allOf,
  among,
  coalesce,
  compare,
  findRows,
  inScope,
  isNotNull,
  matching,
  notNull,
  page,
  refs,
  unionAll,
  when,
  type Page,
  type Paging,
  type Subquery,
} from '@chalkpost/projections';
import type { Access } from '@chalkpost/rules';
import { runTitle } from '@chalkpost/schedules';
import { sql } from 'kysely';
import { auditReads } from '../read-schema';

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

interface SubjectRow {
  teacher: string;
  id: string;
  name: string;
  searchText: string;
  deletedAt: Date | null;
  sortKey: string;
}

const shared = ['teacher', 'id', 'searchText', 'deletedAt'] as const;

const sources: Record<(typeof subjectKinds)[number], [Subquery<SubjectRow>, 'asc' | 'desc']> = {
  person: [auditReads.selectFrom('reads.people').select([...shared, 'fullName as name', 'sortKey']), 'asc'],
  group: [auditReads.selectFrom('reads.groups').select([...shared, 'name', 'position as sortKey']), 'desc'],
  assignment: [
    auditReads.selectFrom('reads.assignments').select([...shared, 'title as name', 'position as sortKey']),
    'desc',
  ],
};

/** What the history can be narrowed to. Unlike other lists, this one keeps what has been deleted. */
export function listSubjects(db: Sql, access: Access, filter: SubjectFilter): Promise<Page<SubjectView>> {
  const [subjects, direction] = sources[filter.kind ?? 'person'];
  const query = auditReads
    .selectFrom(subjects.as('s'))
    .select((eb) => ['id', 'name', isNotNull(eb.ref('deletedAt')).as('deleted')])
    .where((eb) => {
      const { s } = refs(eb);
      return allOf(
        inScope(access, s),
        matching(s.searchText, filter.search),
        when(filter.id, (id) => compare(sql<string>`${s.id}::text`, '=', id)),
      );
    });
  return page(db, query, ['s.sortKey', direction], filter);
}

const everyName = unionAll<{ teacher: string; id: string; name: string }>(
  auditReads.selectFrom('reads.people').select(['teacher', 'id', 'fullName as name']),
  auditReads.selectFrom('reads.groups').select(['teacher', 'id', 'name']),
  auditReads.selectFrom('reads.assignments').select(['teacher', 'id', 'title as name']),
  auditReads.selectFrom('reads.plans').select(['teacher', 'id', 'name']),
  auditReads.selectFrom('reads.auditorLinks').select(['teacher', 'id', 'name']),
  auditReads
    .selectFrom('reads.runs as r')
    .select((eb) => ['teacher', 'id', notNull(runTitle(refs(eb).r)).as('name')]),
  auditReads.selectFrom('reads.instances as i').select((eb) => {
    const newestTitle = eb
      .selectFrom('reads.assignments as a')
      .select('a.title')
      .whereRef('a.id', '=', 'i.assignmentId');
    return ['teacher', 'id', coalesce(eb.ref('i.title'), newestTitle.$asScalar()).as('name')];
  }),
);

/** What each of these is called today, whatever kind of thing it is. */
export async function findNames(db: Sql, access: Access, ids: string[]): Promise<Map<string, string>> {
  const query = auditReads
    .selectFrom(everyName.as('named'))
    .select(['id', 'name'])
    .where((eb) => allOf(inScope(access, refs(eb).named), among(eb.ref('id'), ids)));
  return new Map((await findRows(db, query)).map(({ id, name }) => [id, name]));
}
