import type { Sql } from '@chalkpost/database';
import {
  allOf,
  anyOf,
  compare,
  findRows,
  inScope,
  is,
  isIn,
  isNull,
  not,
  refs,
  timeAt,
} from '@chalkpost/projections';
import type { Access } from '@chalkpost/rules';
import { sql } from 'kysely';
import { auditReads } from '../read-schema';

/** The instances in which somebody's finished work was due before then. */
export async function findFinishedBefore(db: Sql, access: Access, before: number): Promise<string[]> {
  const query = auditReads
    .selectFrom('reads.recipients as r')
    .select('instanceId')
    .distinct()
    .where((eb) => allOf(inScope(access, refs(eb).r), is(eb.ref('progress'), 'done', 'canceled')))
    .where('dueDate', '<', timeAt(before));
  return (await findRows(db, query)).map(({ instanceId }) => instanceId);
}

/**
 * The teacher's uploads from before then that no current instance has, and no assignment that can still be sent.
 * An assignment that was written for a single instance ends with that instance, and one for a repeat does not.
 */
export async function findUnusedUploads(
  db: Sql,
  access: Access,
  before: number,
  now: number,
): Promise<string[]> {
  const query = auditReads
    .with('instances', () => instancesWithState(access, before, now))
    .with('used', (reads) => {
      const ended = reads
        .selectFrom('instances')
        .select('assignmentId')
        .groupBy('assignmentId')
        .having((eb) =>
          eb.fn.agg<boolean>('every', [allOf(isNull(eb.ref('runId')), not(eb.ref('isCurrent')))]),
        );
      const sendable = reads
        .selectFrom('reads.assignments as a')
        .select('attachments')
        .where((eb) => {
          const { a } = refs(eb);
          return allOf(inScope(access, a), isNull(a.deletedAt), anyOf(a.isReusable, not(isIn(a.id, ended))));
        });
      return reads
        .selectFrom('instances')
        .select('attachments')
        .where((eb) => eb.ref('isCurrent'))
        .unionAll(sendable);
    })
    .selectFrom('reads.history as h')
    .select((eb) => sql<string>`substr(${eb.ref('stream')}, length('file-') + 1)`.as('id'))
    .where((eb) => allOf(inScope(access, refs(eb).h), is(eb.ref('type'), 'FileUploaded')))
    .where('occurredAt', '<', timeAt(before))
    .except((eb) =>
      eb
        .selectFrom('used')
        .select((eb) => sql<string>`json_array_elements(${eb.ref('attachments')}) ->> 'id'`.as('id')),
    );
  return (await findRows(db, query)).map(({ id }) => id);
}

/** The teacher's instances, each with whether it is still current. */
function instancesWithState(access: Access, before: number, now: number) {
  const withCurrentWork = auditReads
    .selectFrom('reads.recipients as r')
    .select('r.instanceId')
    .where((eb) => {
      const { r } = refs(eb);
      const isOpen = allOf(is(r.progress, 'open'), compare(r.dueDate, '>=', timeAt(now)));
      return allOf(inScope(access, r), anyOf(compare(r.dueDate, '>=', timeAt(before)), isOpen));
    });
  return auditReads
    .selectFrom('reads.instances as i')
    .select((eb) => {
      const { i } = refs(eb);
      const isCurrent = allOf(
        not(i.canceled),
        anyOf(i.waiting, compare(i.dueDate, '>=', timeAt(before)), isIn(i.id, withCurrentWork)),
      );
      return ['assignmentId', 'attachments', 'runId', isCurrent.as('isCurrent')];
    })
    .where((eb) => inScope(access, refs(eb).i));
}
