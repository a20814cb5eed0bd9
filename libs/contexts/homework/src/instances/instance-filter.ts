import {
  allOf,
  anyOf,
  coalesce,
  compare,
  inScope,
  isIn,
  matching,
  not,
  refs,
  timeAt,
  unionAll,
  when,
  type Argument,
  type Arguments,
  type Condition,
  type Subquery,
} from '@chalkpost/projections';
import type { Access } from '@chalkpost/rules';
import { sql } from 'kysely';
import { activeInstanceIdsOf, isWorkOf } from '../groups/group-work';
import { homeworkReads, type AssignmentRef, type InstanceRef } from '../read-schema';
import { needsAttention, type Attention } from './attention';
import {
  activeInstanceIds,
  instancesOfGroup,
  instancesOfRecipient,
  offeredAt,
  scheduledForGroupsOf,
} from './conditions';
import { instancesNaming } from './instance-people';
import type { HomeworkSubjects } from './ownership';

/** The filters that are parameters of the statement. */
export interface InstanceFilterValues extends Omit<HomeworkSubjects, 'instanceId'> {
  search?: string;
}

/** The filters that change the statement's text. */
export interface InstanceFilterOptions {
  active?: boolean;
  offered?: boolean;
  scheduled?: boolean;
  needs?: Attention;
  /** With `personId`: also what is scheduled for the person's groups. */
  throughGroups?: boolean;
}

export function matchesFilter(
  { i, a }: { i: InstanceRef; a: AssignmentRef },
  values: Arguments<InstanceFilterValues & { access: Access; now: number }>,
  options: InstanceFilterOptions,
): Condition {
  const { access, now, groupId } = values;
  return allOf(
    when(values.assignmentId, (id) => compare(i.assignmentId, '=', id)),
    when(groupId, (id) => isIn(i.id, instancesOfGroup(id))),
    when(values.personId, (id) => isIn(i.id, addressedTo(id, options))),
    when(options.offered, () => allOf(offeredAt(i, timeAt(now)), not(i.gated))),
    when(options.active, () =>
      isIn(i.id, groupId ? activeInstanceIdsOf(groupId, access, now) : activeInstanceIds(access, now)),
    ),
    options.scheduled === undefined ? undefined : compare(i.waiting, '=', options.scheduled),
    when(options.needs, (attention) => {
      const needing = homeworkReads
        .selectFrom('reads.recipients as r')
        .select('r.instanceId')
        .where((eb) =>
          allOf(
            needsAttention(refs(eb).r, attention, access, now),
            when(groupId, (id) => isWorkOf(id, refs(eb).r)),
          ),
        );
      return isIn(i.id, needing);
    }),
    when(values.search, (words) =>
      anyOf(
        matching(coalesce(i.searchText, a.searchText), words),
        isIn(i.personId, peopleNamed(words, access)),
        isIn(i.id, toGroupsNamed(words, access)),
        isIn(i.id, toChosenNamed(words, access)),
      ),
    ),
  );
}

function addressedTo(
  personId: Argument<string>,
  { throughGroups }: InstanceFilterOptions,
): Subquery<{ id: string }> {
  const own = unionAll<{ id: string }>(instancesNaming(personId), instancesOfRecipient(personId));
  return throughGroups ? unionAll<{ id: string }>(own, scheduledForGroupsOf(personId)) : own;
}

/** The first line of a person's search text is their name. */
function peopleNamed(words: Argument<string>, access: Argument<Access>): Subquery<{ id: string }> {
  return homeworkReads
    .selectFrom('reads.people as p')
    .select('p.id')
    .where((eb) => inScope(access, refs(eb).p))
    .where((eb) => matching(sql`split_part(${eb.ref('p.searchText')}, chr(10), 1)`, words));
}

function toChosenNamed(words: Argument<string>, access: Argument<Access>): Subquery<{ instanceId: string }> {
  return homeworkReads
    .selectFrom('reads.instancePeople as chosen')
    .select('chosen.instanceId')
    .where((eb) => isIn(eb.ref('chosen.personId'), peopleNamed(words, access)));
}

function toGroupsNamed(words: Argument<string>, access: Argument<Access>): Subquery<{ instanceId: string }> {
  return homeworkReads
    .selectFrom('reads.instanceGroups as ig')
    .innerJoin('reads.groups as g', 'g.id', 'ig.groupId')
    .select('ig.instanceId')
    .where((eb) => allOf(inScope(access, refs(eb).g), matching(eb.ref('g.searchText'), words)));
}
