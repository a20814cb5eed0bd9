import type { Sql } from '@chalkpost/database';
import { attemptViews, withoutHeld } from '@chalkpost/homework';
import type { Access } from '@chalkpost/rules';
import { heldOnPerson, heldRows } from './download-rows';

/** The attempts for a download: all of a teacher's, or one person's as that person may see them. */
export async function* heldAttempts(db: Sql, access: Access, personId?: string): AsyncIterable<object> {
  const rows = personId ? heldOnPerson(db, access, 'attempts', personId) : heldRows(db, access, 'attempts');
  for await (const { type, checklist, itemIds, formerItems, formerQuestions, events, ...whose } of rows)
    for (const attempt of attemptViews(
      { type, checklist, itemIds, formerItems, formerQuestions, events },
      personId ? withoutHeld : undefined,
    ))
      yield { ...whose, ...attempt };
}
