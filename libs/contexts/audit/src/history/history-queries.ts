import type { Sql } from '@chalkpost/database';
import type { Position } from '@chalkpost/event-store';
import {
  instancesNaming,
  instancesOfAssignment,
  instancesOfGroup,
  instancesOfRecipient,
  requireOwnHomework,
} from '@chalkpost/homework';
import {
  allOf,
  among,
  anyOf,
  arrayOf,
  asUuid,
  compare,
  findRows,
  inScope,
  isIn,
  isNotNull,
  isNull,
  page,
  pageOfAny,
  refs,
  timeAt,
  unionAll,
  when,
  type Condition,
  type Page,
  type Paging,
  type RowRef,
  type Subquery,
} from '@chalkpost/projections';
import { withDuplicates } from '@chalkpost/roster';
import type { Access } from '@chalkpost/rules';
import { runsOfGroup } from '@chalkpost/schedules';
import { expressionBuilder, sql } from 'kysely';
import { auditReads, type AuditTables } from '../read-schema';

/** Where an event stands in the log. */
export interface Place {
  id: string;
  stream: string;
  revision: number;
  position: Position;
}

export interface HistoryFilter {
  personId?: string;
  groupId?: string;
  assignmentId?: string;
  types?: string[];
  from?: number;
  to?: number;
  upTo?: Position;
  withoutSteps?: boolean;
  /** Only Chalkpost's own steps, from the first position to the last. */
  steps?: { first: Position; last: Position };
}

type HistoryRef = RowRef<AuditTables['reads.history']>;

const place = ['h.id', 'h.stream', 'h.revision', 'h.position'] as const;

export async function listPlaces(
  db: Sql,
  access: Access,
  filter: HistoryFilter & Paging,
  direction: 'asc' | 'desc',
): Promise<Page<Place>> {
  await requireOwnHomework(db, access, filter);
  const query = narrowed(access, filter).select(place);
  if (!filter.personId) return page(db, query, ['h.position', direction], filter);
  const queries = aboutPerson(refs(expressionBuilder(query)).h, filter.personId).map((way) =>
    query.where(way),
  );
  return pageOfAny(db, queries, ['h.position', direction], filter);
}

export function stepsBetween(
  access: Access,
  filter: HistoryFilter,
  { after, before }: { after?: Position; before?: Position },
): Subquery<{ position: Position; step: string | null; occurredAt: Date }> {
  const query = narrowed(access, filter)
    .select(['h.position', 'h.step', 'h.occurredAt'])
    .where('h.step', 'is not', null)
    .where((eb) =>
      allOf(
        when(after, (position) => eb('h.position', '>', position)),
        when(before, (position) => eb('h.position', '<', position)),
      ),
    );
  if (!filter.personId) return query;
  const ways = aboutPerson(refs(expressionBuilder(query)).h, filter.personId).map((way) => query.where(way));
  return sql`(${sql.join(ways, sql` union `)})`;
}

export async function placesAt(db: Sql, access: Access, positions: Position[]): Promise<Place[]> {
  if (positions.length === 0) return [];
  return findRows(db, historyOf(access).select(place).where('h.position', 'in', positions));
}

export async function findPlace(db: Sql, access: Access, id: string): Promise<Place | undefined> {
  return (await findRows(db, historyOf(access).select(place).where('h.id', '=', id)))[0];
}

/** By all but the person, whom `aboutPerson` finds in several ways. */
function narrowed(access: Access, filter: HistoryFilter) {
  return historyOf(access).where((eb) => {
    const { h } = refs(eb);
    return allOf(
      when(filter.groupId, (id) => aboutGroup(h, access, id)),
      when(filter.assignmentId, (id) => aboutAssignment(h, id)),
      when(filter.types, (types) => eb('h.type', 'in', types)),
      when(filter.from, (from) => compare(h.occurredAt, '>=', timeAt(from))),
      when(filter.to, (to) => compare(h.occurredAt, '<=', timeAt(to))),
      when(filter.upTo, (upTo) => compare(h.position, '<=', upTo)),
      when(filter.withoutSteps, () => isNull(h.step)),
      when(filter.steps, ({ first, last }) =>
        allOf(isNotNull(h.step), eb.between('h.position', first, last)),
      ),
    );
  });
}

function historyOf(access: Access) {
  return auditReads.selectFrom('reads.history as h').where((eb) => inScope(access, refs(eb).h));
}

const mentions = auditReads.selectFrom('reads.mentions').select('position');

/** What happens to a whole instance names nobody, and concerns each of its recipients. */
function aboutPerson(h: HistoryRef, id: string): Condition[] {
  // The pattern is a literal, to match a partial index.
  const ofWholeInstance = sql<boolean>`${h.type} like 'Instance%'`;
  return [
    isIn(
      h.position,
      mentions.where((eb) => among(eb.ref('subject'), withDuplicates(id))),
    ),
    allOf(ofWholeInstance, isIn(h.homeworkId, instancesOfRecipient(id))),
    allOf(ofWholeInstance, isIn(h.homeworkId, instancesNaming(id))),
  ];
}

/** A class has much of its teacher's history, so a page is found sooner by going through that in order. */
function aboutGroup(h: HistoryRef, access: Access, id: string): Condition {
  const homework = unionAll<{ id: string }>(instancesOfGroup(id), runsOfGroup(id, access));
  return anyOf(isIn(h.position, mentions.where('subject', '=', id)), isIn(h.homeworkId, homework));
}

function aboutAssignment(h: HistoryRef, id: string): Condition {
  const homework = auditReads.selectNoFrom(asUuid(id).as('id')).unionAll(instancesOfAssignment(id));
  const inItsStreams = auditReads
    .selectFrom('reads.history')
    .select('position')
    .where((eb) => among(eb.ref('homeworkId'), arrayOf(homework)));
  return isIn(h.position, mentions.where('subject', '=', id).unionAll(inItsStreams));
}
