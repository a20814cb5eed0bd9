import type { Sql } from '@chalkpost/database';
import { countRows, countWhere, not, one, plus, refs, type Argument } from '@chalkpost/projections';
import { isKept, memberIdsOf, type GroupDetails } from '@chalkpost/roster';
import type { Access } from '@chalkpost/rules';
import type { SelectQueryBuilder } from 'kysely';
import type { WorkCounts } from '../instances/conditions';
import { homeworkReads, type HomeworkTables } from '../read-schema';
import { readGroupFigures, type GroupFigures } from './group-figures';
import { activeInstanceIdsOf, instancesSentTo, scheduledForGroup } from './group-work';

export interface GroupRow extends GroupDetails {
  id: string;
  memberCount: number;
  assignmentCount: number;
  createdAt: Date;
  archivedAt: Date | null;
}

export type GroupView = GroupRow & GroupFigures;

export async function getGroup(
  db: Sql,
  access: Access,
  id: string,
  now: number,
): Promise<GroupView & WorkCounts> {
  const group = await one(db, groupRows(access).where('g.id', '=', id), 'Group');
  const figuresOf = await readGroupFigures(db, access, [group], now);
  const counts = homeworkReads
    .with('active', () => activeInstanceIdsOf(id, access, now))
    .selectFrom(instancesSentTo(id).as('sent'))
    .select((eb) => [
      countRows(eb.selectFrom('active')).as('activeCount'),
      countWhere(not(eb.ref('sent.isOwed'))).as('doneCount'),
      countWhere(eb.ref('sent.isOwed')).as('missedCount'),
    ])
    .where('sent.id', 'not in', (eb) => eb.selectFrom('active').select('active.id'));
  return { ...group, ...figuresOf(id), ...(await one(db, counts, 'Group')) };
}

export function groupRows(
  access: Argument<Access>,
): SelectQueryBuilder<HomeworkTables & { g: HomeworkTables['reads.groups'] }, 'g', GroupRow> {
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
