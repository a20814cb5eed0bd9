import type { Sql } from '@chalkpost/database';
import { attemptViews } from '@chalkpost/homework';
import type { Access } from '@chalkpost/rules';
import { heldOnPerson, heldRows } from './download-rows';

/** The attempts for a download: all of a teacher's, or those of one person. */
export async function* heldAttempts(db: Sql, access: Access, personId?: string): AsyncIterable<object> {
  const rows = personId ? heldOnPerson(db, access, 'attempts', personId) : heldRows(db, access, 'attempts');
  for await (const { type, checklist, itemIds, formerItems, events, ...whose } of rows)
    for (const attempt of attemptViews({ type, checklist, itemIds, formerItems, events }))
      yield { ...whose, ...attempt };
}
