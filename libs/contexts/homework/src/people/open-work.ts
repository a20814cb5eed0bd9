import type { RecipientStatus } from '@chalkpost/contract';
import type { Sql } from '@chalkpost/database';
import { allOf, anyOf, compare, findRows, inScope, is, notNull, refs, timeAt } from '@chalkpost/projections';
import type { Access } from '@chalkpost/rules';
import { homeworkReads } from '../read-schema';
import { recipientStatus } from '../recipients/status.rules';

export interface OpenWork {
  instanceId: string;
  title: string;
  timeZone: string;
  status: RecipientStatus;
  dueAt: number;
  expectsWork: boolean;
  redo: boolean;
}

/** All that one person has still to do, however late, since late work is still taken. */
export async function findOpenWork(
  db: Sql,
  access: Access,
  personId: string,
  now: number,
): Promise<OpenWork[]> {
  const query = homeworkReads
    .selectFrom('reads.recipients as r')
    .innerJoin('reads.instances as i', 'i.id', 'r.instanceId')
    .select((eb) => ['r.instanceId', notNull(eb.ref('i.title')).as('title'), 'i.timeZone'])
    .select(['r.delivery', 'r.dueDate', 'r.expectsWork', 'r.redo'])
    .where('r.personId', '=', personId)
    .where((eb) => {
      const { r } = refs(eb);
      return allOf(
        inScope(access, r),
        is(r.progress, 'open'),
        anyOf(r.expectsWork, compare(r.dueDate, '>=', timeAt(now))),
      );
    });
  const rows = await findRows(db, query);
  return rows.map(({ dueDate, delivery, ...rest }) => {
    const work = { ...rest, dueAt: dueDate.getTime() };
    return { ...work, status: recipientStatus({ ...work, progress: 'open', delivery }, now) };
  });
}
