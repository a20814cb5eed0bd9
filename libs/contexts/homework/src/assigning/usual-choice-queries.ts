import type { Sql } from '@chalkpost/database';
import { among, arrayOf, coalesce, findRows, inScope, not, exists, refs } from '@chalkpost/projections';
import type { Access } from '@chalkpost/rules';
import { groupIdsOfInstance } from '../instances/instance-groups';
import { homeworkReads } from '../read-schema';
import { findGroupSizes, findPersonNames, type GroupSize, type PersonName } from './recipient-preview';
import {
  lastSendings,
  usualDayOf,
  usualTerms,
  type PastSending,
  type UsualDay,
  type UsualTerms,
} from './usual-choices.rules';

export interface RecentPersonView extends PersonName {
  lastInstanceId: string;
  lastTitle: string;
}

export interface UsualChoicesView extends UsualTerms {
  groups: (GroupSize & UsualDay)[];
  people: RecentPersonView[];
}

const SENDINGS_READ = 100;
const PEOPLE_OF_ONE_SENDING = 5;
const MOST_LISTED = 50;

/** Reads only the newest sendings, so that it costs the same however long the history is. */
export async function getUsualChoices(db: Sql, access: Access, now: number): Promise<UsualChoicesView> {
  const sendings = await findPastSendings(db, access);
  const groupIds = [...new Set(sendings.flatMap((one) => one.groupIds))].slice(0, MOST_LISTED);
  const last = lastSendings(sendings, now).slice(0, MOST_LISTED);
  const groups = await findGroupSizes(db, access, groupIds);
  const people = await findPersonNames(
    db,
    access,
    last.map(([personId]) => personId),
  );
  return {
    ...usualTerms(sendings),
    groups: groups
      .sort((one, other) => groupIds.indexOf(one.id) - groupIds.indexOf(other.id))
      .map((group) => ({ ...group, ...usualDayOf(group.id, sendings) })),
    people: last.flatMap(([personId, { id: lastInstanceId, title: lastTitle }]) =>
      people.filter(({ id }) => id === personId).map((person) => ({ ...person, lastInstanceId, lastTitle })),
    ),
  };
}

function findPastSendings(db: Sql, access: Access): Promise<PastSending[]> {
  const newest = homeworkReads
    .selectFrom('reads.instances as i')
    .select('i.id')
    .where((eb) => inScope(access, refs(eb).i))
    .orderBy('i.position', 'desc')
    .limit(SENDINGS_READ);
  const query = homeworkReads
    .selectFrom('reads.instances as i')
    .innerJoin('reads.assignments as a', 'a.id', 'i.assignmentId')
    .select(['i.id', 'i.runId', 'i.createdAt', 'i.leavesAt', 'i.dueDate', 'i.timeZone', 'i.assignmentId'])
    .select(['i.remindersEnabled', 'i.reminderFrequencyDays', 'a.createdAt as writtenAt', 'a.isReusable'])
    .select((eb) => {
      const { i, a } = refs(eb);
      const groups = homeworkReads
        .selectFrom('reads.instanceGroups')
        .select('groupId')
        .where('instanceId', '=', i.id);
      const people = homeworkReads
        .selectFrom('reads.recipients as r')
        .select('r.personId')
        .where('r.instanceId', '=', i.id)
        .where(not(exists(groups)))
        .limit(PEOPLE_OF_ONE_SENDING);
      return [
        coalesce(i.title, a.title).as('title'),
        groupIdsOfInstance(i.id).as('groupIds'),
        arrayOf(people).as('personIds'),
      ];
    })
    .where((eb) => among(eb.ref('i.id'), arrayOf(newest)))
    .where((eb) => not(eb.ref('i.canceled')))
    .orderBy('i.position', 'desc');
  return findRows(db, query);
}
