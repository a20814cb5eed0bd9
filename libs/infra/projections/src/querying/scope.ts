import type { Sql } from '@chalkpost/database';
import type { Access } from '@chalkpost/rules';
import type { Expression } from 'kysely';
import { parameter, type Argument } from './compiled-once';
import { compare, type Condition } from './conditions';
import { one, queriesOver, refs, type Subquery } from './queries';

/** Whether this user may see the row. Every query that serves a user applies this, and compares no workspace itself. */
export function inScope(access: Argument<Access>, row: { teacher: Expression<string> }): Condition {
  return compare(
    row.teacher,
    '=',
    parameter(access, ({ workspace }: Access) => workspace),
  );
}

/** An id that narrows a list gets the same "not found" as one in a path, and never an empty list. */
export async function requireInScope(
  db: Sql,
  access: Access,
  rows: Subquery<{ id: string; teacher: string }>,
  id: string | undefined,
  what: string,
): Promise<void> {
  if (!id) return;
  const query = queriesOver<object>()
    .selectFrom(rows.as('subject'))
    .select('id')
    .where((eb) => inScope(access, refs(eb).subject))
    .where('id', '=', id);
  await one(db, query, what);
}
