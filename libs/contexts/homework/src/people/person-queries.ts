import type { Sql } from '@chalkpost/database';
import {
  allOf,
  among,
  arrayOf,
  countRows,
  countWhere,
  is,
  literal,
  not,
  one,
  plus,
  refs,
  sumOrZero,
  type Operand,
  type SqlValue,
} from '@chalkpost/projections';
import { groupsOfPerson, isKept, type PersonDetails } from '@chalkpost/roster';
import type { Access } from '@chalkpost/rules';
import type { SelectQueryBuilder } from 'kysely';
import { assignedIn } from '../groups/group-work';
import { scheduledForGroupsOf, type WorkCounts } from '../instances/conditions';
import { instancesNaming } from '../instances/instance-people';
import { homeworkReads, type HomeworkTables } from '../read-schema';
import { isDone, notYetOver } from '../recipients/recipient-conditions';
import { countOwedBy, lastHandInOf, type Moment, type PersonFigures } from './person-figures';

export interface PersonView extends Required<PersonDetails>, PersonFigures {
  id: string;
  unsubscribed: boolean;
  guardianUnsubscribed: boolean;
  groups: { id: string; name: string }[];
  groupIds: string[];
  groupCount: number;
  assignmentCount: number;
  joinedDate: Date;
  createdAt: Date;
  updatedAt: Date;
  archivedAt: Date | null;
}

export type PersonRow = Omit<PersonView, 'groupIds' | 'groupCount'>;

export function personRows(
  moment: Moment,
): SelectQueryBuilder<HomeworkTables & { p: HomeworkTables['reads.people'] }, 'p', PersonRow> {
  return homeworkReads
    .selectFrom('reads.people as p')
    .select(['p.id', 'p.fullName', 'p.email', 'p.notes', 'p.guardianEmail', 'p.unsubscribed'])
    .select(['p.guardianUnsubscribed', 'p.externalId', 'p.createdAt as joinedDate'])
    .select(['p.createdAt', 'p.updatedAt', 'p.archivedAt'])
    .select((eb) => {
      const { id } = refs(eb).p;
      const sent = homeworkReads
        .selectFrom('reads.workSums as sums')
        .select((eb) => sumOrZero(assignedIn(refs(eb).sums)).as('count'))
        .where('sums.subject', '=', id);
      return [
        groupsOfPerson(id).as('groups'),
        plus(sent.$asScalar(), countScheduled(id)).as('assignmentCount'),
        countOwedBy(id, 'owed', moment).as('owedCount'),
        countOwedBy(id, 'overdue', moment).as('overdueCount'),
        lastHandInOf(id).as('lastHandInAt'),
      ];
    });
}

export async function getPerson(
  db: Sql,
  access: Access,
  id: string,
  now: number,
): Promise<PersonView & WorkCounts> {
  const query = personRows({ access, now })
    .where((eb) => isKept(access, refs(eb).p))
    .where('p.id', '=', id);
  const person = toPersonView(await one(db, query, 'Person'));
  const work = homeworkReads.selectFrom('reads.recipients as r').where('r.personId', '=', id);
  const closed = work.where((eb) => is(eb.ref('r.progress'), 'submitted', 'done'));
  const counts = work.where('r.progress', '=', literal('open')).select((eb) => {
    const { r } = refs(eb);
    return [
      plus(countWhere(notYetOver(r, now)), countScheduled(id)).as('activeCount'),
      plus(countWhere(isDone(r, now)), countRows(closed)).as('doneCount'),
      countWhere(allOf(r.expectsWork, not(notYetOver(r, now)))).as('missedCount'),
    ];
  });
  return { ...person, ...(await one(db, counts, 'Person')) };
}

/** The instances that are yet to be sent to a person, or to one of their groups. */
function countScheduled(personId: Operand<string>): SqlValue<number> {
  return countRows(
    homeworkReads
      .selectFrom('reads.instances as scheduled')
      .select('scheduled.id')
      .where((eb) => among(eb.ref('scheduled.id'), arrayOf(instancesNaming(personId))))
      .where((eb) => eb.ref('scheduled.waiting'))
      .union(scheduledForGroupsOf(personId)),
  );
}

export function toPersonView(row: PersonRow): PersonView {
  return { ...row, groupIds: row.groups.map(({ id }) => id), groupCount: row.groups.length };
}
