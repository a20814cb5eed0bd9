import type { Sql } from '@chalkpost/database';
import { one } from '@chalkpost/projections';
import type { Access } from '@chalkpost/rules';
import { sql } from 'kysely';

const subjects = {
  personId: ['people', 'Person'],
  groupId: ['groups', 'Group'],
  assignmentId: ['assignments', 'Assignment'],
  instanceId: ['instances', 'Homework'],
  planId: ['plans', 'Plan'],
} as const;

export type Subjects = Partial<Record<keyof typeof subjects, string>>;

/** An id that narrows a list gets the same "not found" as one in a path, and never an empty list. */
export async function requireOwn(db: Sql, access: Access, ids: Subjects): Promise<void> {
  for (const [field, [table, what]] of Object.entries(subjects)) {
    const id = ids[field as keyof Subjects];
    if (id)
      await one(
        db,
        sql`select id from ${sql.id('reads', table)} where teacher = ${access.workspace} and id = ${id}`,
        what,
      );
  }
}
