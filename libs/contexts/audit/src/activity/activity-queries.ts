import { counted } from '@chalkpost/contract';
import type { Sql } from '@chalkpost/database';
import {
  groupNamesOfInstance,
  instancesOfAssignment,
  instancesOfGroup,
  instancesOfRecipient,
  namesOfChosen,
  namesWorkOf,
  requireOwnHomework,
  type HomeworkSubjects,
} from '@chalkpost/homework';
import {
  allOf,
  among,
  anyOf,
  arrayOf,
  caseWhen,
  coalesce,
  compare,
  compiledOnce,
  countRows,
  inScope,
  is,
  isNotNull,
  isNull,
  literal,
  onePage,
  refs,
  toPage,
  when,
  type Argument,
  type Arguments,
  type Condition,
  type Page,
  type Paging,
  type SqlValue,
  type Subquery,
} from '@chalkpost/projections';
import { namesOfGroups, withDuplicates } from '@chalkpost/roster';
import type { Access } from '@chalkpost/rules';
import { runsOfGroup, runTitle } from '@chalkpost/schedules';
import { sql } from 'kysely';
import { eventEntries } from '../history/all-events';
import { auditReads, type ActivityRef, type AuditTables } from '../read-schema';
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

export type ActivityFilter = Paging & Omit<HomeworkSubjects, 'instanceId'>;

type Row = Omit<ActivityView, 'activityType' | 'title' | 'description'> & {
  happening: string;
  count: number | null;
  reach: Reach | null;
  chosen: string | null;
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
  await requireOwnHomework(db, access, filter);
  const { personId, groupId, assignmentId, cursor, limit } = filter;
  const rows = await findPage(db, { access, personId, groupId, assignmentId, cursor, limit });
  const { items, nextCursor } = toPage(rows, filter);
  return { items: items.map(toView), nextCursor };
}

const findPage = compiledOnce((values: Arguments<ActivityFilter & { access: Access }>) => {
  const { access, groupId } = values;
  const query = auditReads
    .selectFrom(entriesOf(access, groupId).as('e'))
    .leftJoin('reads.groups as eg', 'eg.id', 'e.groupId')
    .leftJoin('reads.instances as i', 'i.id', 'e.instanceId')
    .leftJoin('reads.assignments as a', (join) =>
      join.on((eb) => eb('a.id', '=', eb.fn.coalesce('e.assignmentId', 'i.assignmentId'))),
    )
    .leftJoin('reads.runs as r', 'r.id', 'e.runId')
    .leftJoin('reads.people as p', (join) =>
      join.on((eb) => eb('p.id', '=', eb.fn.coalesce('e.personId', 'i.personId', 'r.personId'))),
    )
    .select(['e.id', 'e.happening', 'e.actorId', 'e.groupId', 'e.instanceId', 'e.runId', 'e.createdAt'])
    .select(['p.id as personId', 'p.fullName as personName', 'a.id as assignmentId'])
    .select((eb) => {
      const { e, eg, i, a, r, p } = refs(eb);
      return [
        (groupId ? coalesce(sql<number | null>`nullif(${countOwn(groupId, e)}, 0)`, e.count) : e.count).as(
          'count',
        ),
        reachOf(e, groupId).as('reach'),
        namesOfChosen(i).as('chosen'),
        coalesce(i.title, a.title, runTitle(r)).as('assignmentTitle'),
        isNotNull(coalesce(p.deletedAt, eg.deletedAt, a.deletedAt)).as('subjectDeleted'),
        coalesce(eg.name, namesOfGroups(r.groupIds), groupNamesOfInstance(e.instanceId, groupId)).as(
          'groupName',
        ),
      ];
    })
    .where((eb) => inScope(access, refs(eb).e))
    .where((eb) => {
      const { e, i, r } = refs(eb);
      return allOf(
        when(values.personId, (id) =>
          anyOf(
            compare(e.personId, '=', id),
            compare(i.personId, '=', id),
            compare(r.personId, '=', id),
            concernsRecipient(id, e),
            concernsChosen(id, e),
          ),
        ),
        when(values.assignmentId, (id) =>
          anyOf(compare(e.assignmentId, '=', id), among(e.instanceId, arrayOf(instancesOfAssignment(id)))),
        ),
        when(groupId, (id) => anyOf(isNull(e.instanceId), concernsGroup(id, e))),
      );
    });
  return onePage(query, ['e.position', 'desc'], values);
});

/** A group's are newest first. `offset 0` keeps Postgres from checking `concernsGroup` for them all, where a page needs only the first few. */
function entriesOf(
  access: Argument<Access>,
  groupId?: Argument<string>,
): Subquery<AuditTables['reads.activity']> {
  const all = auditReads.selectFrom('reads.activity as entry').selectAll('entry');
  if (!groupId) return all;
  return all
    .where((eb) => {
      const { entry } = refs(eb);
      return allOf(
        inScope(access, entry),
        anyOf(
          compare(entry.groupId, '=', groupId),
          among(entry.runId, arrayOf(runsOfGroup(groupId, access))),
          among(entry.instanceId, arrayOf(instancesOfGroup(groupId))),
        ),
      );
    })
    .orderBy('entry.position', 'desc')
    .offset(literal(0));
}

/** Whether the entry is about several recipients of an instance, of whom this person is one. */
function concernsRecipient(personId: Argument<string>, e: ActivityRef): Condition {
  const correctedForAll = allOf(is(e.happening, 'InstanceCorrected'), isNull(e.personId));
  return allOf(
    anyOf(compare(e.personIds, '&&', withDuplicates(personId)), correctedForAll),
    among(e.instanceId, arrayOf(instancesOfRecipient(personId))),
  );
}

/** Whether the entry is about a whole instance for which this person was chosen with others. */
function concernsChosen(personId: Argument<string>, e: ActivityRef): Condition {
  const theirs = auditReads
    .selectFrom('reads.instancePeople')
    .select('instanceId')
    .where('personId', '=', personId);
  return allOf(
    is(e.happening, 'Scheduled', 'InstanceRescheduled', 'InstanceCanceled'),
    among(e.instanceId, arrayOf(theirs)),
  );
}

/** How many of the recipients that the entry names are the group's. */
function countOwn(groupId: Argument<string>, e: ActivityRef): SqlValue<number> {
  const named = auditReads.selectNoFrom([
    e.instanceId.as('instanceId'),
    sql<string>`unnest(${e.personIds})`.as('personId'),
  ]);
  return countRows(
    auditReads.selectFrom(named.as('named')).where((eb) => namesWorkOf(groupId, refs(eb).named)),
  );
}

/** Whether an entry, of an instance that was sent to the group, is about more than other groups' recipients. */
function concernsGroup(groupId: Argument<string>, e: ActivityRef): Condition {
  return caseWhen(isNotNull(e.personId))
    .then(namesWorkOf(groupId, e))
    .when(isNotNull(e.personIds))
    .then(compare(countOwn(groupId, e), '>', literal(0)))
    .when(is(e.happening, 'Reminded'))
    .then(sql<boolean>`(${reachOf(e, groupId)} ->> 'people')::integer > 0`)
    .else(literal(true))
    .end();
}

function toView({ happening, count, reach, chosen, ...row }: Row): ActivityView {
  const who = row.personName ?? counted(count ?? 0, 'person', 'people');
  const names = {
    who,
    group: row.groupName ?? '',
    homework: row.assignmentTitle ?? '',
    audience: row.groupName ?? row.personName ?? chosen ?? who,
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
