import { addressKey } from '@chalkpost/contract';
import type { Sql } from '@chalkpost/database';
import {
  allOf,
  among,
  arrayOf,
  compare,
  compiledOnce,
  countAll,
  countRows,
  countWhere,
  exists,
  firstOf,
  is,
  literal,
  matching,
  not,
  one,
  onePage,
  parameter,
  plus,
  refs,
  sumOrZero,
  toPage,
  when,
  type Arguments,
  type Condition,
  type Operand,
  type Page,
  type Paging,
  type SqlValue,
} from '@chalkpost/projections';
import {
  groupsOfPerson,
  isArchived,
  isKept,
  isOnRoster,
  requireOwn,
  type PersonDetails,
  type PersonRef,
} from '@chalkpost/roster';
import type { Access } from '@chalkpost/rules';
import { assignedIn } from '../groups/group-work';
import { scheduledForGroupsOf, type WorkCounts } from '../instances/conditions';
import { instancesNaming } from '../instances/instance-people';
import { homeworkReads } from '../read-schema';
import { isDone, notYetOver } from '../recipients/recipient-conditions';

export interface PersonView extends Required<PersonDetails> {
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

export interface PeopleFilter extends Paging {
  search?: string;
  email?: string;
  notInGroupId?: string;
  archived?: boolean;
}

type Row = Omit<PersonView, 'groupIds' | 'groupCount'>;

type Values = Arguments<Omit<PeopleFilter, 'archived'> & { access: Access }>;
type Options = Pick<PeopleFilter, 'archived'>;

export async function listPeople(
  db: Sql,
  access: Access,
  filter: PeopleFilter,
): Promise<Page<PersonView> & { total: number }> {
  await requireOwn(db, access, { groupId: filter.notInGroupId });
  const { search, email, notInGroupId, archived, cursor, limit } = filter;
  const values = { access, search, email, notInGroupId, cursor, limit };
  const { items, nextCursor } = toPage(await findPage(db, values, { archived }), filter);
  const { total } = firstOf(await countMatching(db, values, { archived }), 'People');
  return { items: items.map(toView), nextCursor, total };
}

const people = homeworkReads.selectFrom('reads.people as p');

const personRows = people
  .select(['p.id', 'p.fullName', 'p.email', 'p.notes', 'p.guardianEmail', 'p.unsubscribed'])
  .select([
    'p.guardianUnsubscribed',
    'p.externalId',
    'p.createdAt as joinedDate',
    'p.createdAt',
    'p.updatedAt',
    'p.archivedAt',
  ])
  .select((eb) => {
    const { id } = refs(eb).p;
    const sent = homeworkReads
      .selectFrom('reads.workSums as sums')
      .select((eb) => sumOrZero(assignedIn(refs(eb).sums)).as('count'))
      .where('sums.subject', '=', id);
    return [
      groupsOfPerson(id).as('groups'),
      plus(sent.$asScalar(), countScheduled(id)).as('assignmentCount'),
    ];
  });

const findPage = compiledOnce((values: Values, options: Options) =>
  onePage(
    personRows.where((eb) => isListed(refs(eb).p, values, options)),
    ['p.sortKey', 'asc'],
    values,
  ),
);

const countMatching = compiledOnce((values: Values, options: Options) =>
  people.select(countAll.as('total')).where((eb) => isListed(refs(eb).p, values, options)),
);

function isListed(
  p: PersonRef,
  { access, search, email, notInGroupId }: Values,
  { archived }: Options,
): Condition {
  return allOf(
    (archived ? isArchived : isOnRoster)(access, p),
    matching(p.searchText, search),
    when(email, (address) => compare(p.addressKey, '=', parameter(address, addressKey))),
    when(notInGroupId, (id) =>
      not(
        exists(
          homeworkReads
            .selectFrom('reads.memberships as m')
            .where('m.groupId', '=', id)
            .where('m.personId', '=', p.id),
        ),
      ),
    ),
  );
}

export async function getPerson(
  db: Sql,
  access: Access,
  id: string,
  now: number,
): Promise<PersonView & WorkCounts> {
  const query = personRows.where((eb) => isKept(access, refs(eb).p)).where('p.id', '=', id);
  const person = toView(await one(db, query, 'Person'));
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

function toView(row: Row): PersonView {
  return { ...row, groupIds: row.groups.map(({ id }) => id), groupCount: row.groups.length };
}
