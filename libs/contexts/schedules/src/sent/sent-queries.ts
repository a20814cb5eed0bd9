import { getProfile } from '@chalkpost/accounts';
import type { Sql } from '@chalkpost/database';
import { findRows, toPage, type Page, type Paging } from '@chalkpost/projections';
import { Invalid, type Access } from '@chalkpost/rules';
import { sql } from 'kysely';
import { findSources, readPeriod, type SentFilter } from './sent-filter';
import { findSendings, type SendingView } from './sent-view';

export interface SentListFilter extends SentFilter, Paging {
  from?: string;
  to?: string;
  direction?: 'asc' | 'desc';
}

/** By due time. What lies ahead starts with the nearest, and so does what lies behind. */
export async function listSent(
  db: Sql,
  access: Access,
  filter: SentListFilter,
  now: number,
): Promise<Page<SendingView>> {
  const { state, from, to, cursor, limit } = filter;
  const looksAhead = state === 'current' || state === 'open' || state === 'coming';
  const direction = filter.direction ?? (looksAhead ? 'asc' : 'desc');
  const rest = cursor
    ? sql`(due_date, instance_id) ${sql.raw(direction === 'asc' ? '>' : '<')} (${sql.join(readCursor(cursor))})`
    : sql`true`;
  const period = from || to ? readPeriod(filter, (await getProfile(db, access)).timeZone) : {};
  const order = sql`order by due_date ${sql.raw(direction)}, instance_id ${sql.raw(direction)} limit ${limit + 1}`;
  const pages = (await findSources(db, access, filter, period, now)).map(
    (source) => sql`(select instance_id, due_date from ${source} found where ${rest} ${order})`,
  );
  // A step is an instance a moment before its run says so, and the union then lists it once.
  const keys = await findRows(
    db,
    sql<{
      instanceId: string;
      dueDate: Date;
    }>`select * from (${sql.join(pages, sql` union `)}) pages ${order}`,
  );
  const { items, nextCursor } = toPage(
    keys.map(({ instanceId, dueDate }) => ({
      instanceId,
      sortKey: `${dueDate.toISOString()} ${instanceId}`,
    })),
    filter,
  );
  const ids = items.map(({ instanceId }) => instanceId);
  const sendings = await findSendings(db, access, ids, filter, now);
  return { items: ids.flatMap((id) => sendings.get(id) ?? []), nextCursor };
}

function readCursor(cursor: string): [dueDate: string, instanceId: string] {
  const key = Buffer.from(cursor, 'base64url').toString();
  const [, dueDate = '', id] = /^([1-9]\S{23}) ([\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12})$/.exec(key) ?? [];
  if (!id || new Date(dueDate).toJSON() !== dueDate)
    throw new Invalid('cursor must be a nextCursor from this list');
  return [dueDate, id];
}
