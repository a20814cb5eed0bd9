import type { Sql } from '@chalkpost/database';
import {
  compiledOnce,
  countRows,
  countWhere,
  matching,
  not,
  one,
  onePage,
  plus,
  refs,
  toPage,
  type Argument,
  type Arguments,
  type Page,
  type Paging,
} from '@chalkpost/projections';
import { isArchived, isKept, isOnRoster, memberIdsOf, type GroupDetails } from '@chalkpost/roster';
import type { Access } from '@chalkpost/rules';
import type { WorkCounts } from '../instances/conditions';
import { homeworkReads } from '../read-schema';
import { activeInstanceIdsOf, instancesSentTo, scheduledForGroup } from './group-work';

export interface GroupView extends GroupDetails {
  id: string;
  memberCount: number;
  assignmentCount: number;
  createdAt: Date;
  archivedAt: Date | null;
}

export async function listGroups(
  db: Sql,
  access: Access,
  filter: Paging & { search?: string; archived?: boolean },
): Promise<Page<GroupView>> {
  const { search, archived, cursor, limit } = filter;
  return toPage(await findPage(db, { access, search, cursor, limit }, { archived }), filter);
}

const findPage = compiledOnce(
  (
    { access, search, ...paging }: Arguments<Paging & { access: Access; search?: string }>,
    { archived }: { archived?: boolean },
  ) => {
    const query = groupsOf(access)
      .where((eb) => (archived ? isArchived : isOnRoster)(access, refs(eb).g))
      .where((eb) => matching(eb.ref('g.searchText'), search));
    return onePage(query, ['g.position', 'desc'], paging);
  },
);

export async function getGroup(
  db: Sql,
  access: Access,
  id: string,
  now: number,
): Promise<GroupView & WorkCounts> {
  const group = await one(db, groupsOf(access).where('g.id', '=', id), 'Group');
  const counts = homeworkReads
    .with('active', () => activeInstanceIdsOf(id, access, now))
    .selectFrom(instancesSentTo(id).as('sent'))
    .select((eb) => [
      countRows(eb.selectFrom('active')).as('activeCount'),
      countWhere(not(eb.ref('sent.isOwed'))).as('doneCount'),
      countWhere(eb.ref('sent.isOwed')).as('missedCount'),
    ])
    .where('sent.id', 'not in', (eb) => eb.selectFrom('active').select('active.id'));
  return { ...group, ...(await one(db, counts, 'Group')) };
}

function groupsOf(access: Argument<Access>) {
  return homeworkReads
    .selectFrom('reads.groups as g')
    .select(['g.id', 'g.name', 'g.description', 'g.createdAt', 'g.archivedAt'])
    .select((eb) => {
      const { id } = refs(eb).g;
      return [
        countRows(memberIdsOf(id)).as('memberCount'),
        plus(countRows(instancesSentTo(id)), countRows(scheduledForGroup(id, access))).as('assignmentCount'),
      ];
    })
    .where((eb) => isKept(access, refs(eb).g));
}
