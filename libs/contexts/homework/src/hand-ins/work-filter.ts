import { allOf, compare, matching, when, type Condition } from '@chalkpost/projections';
import type { PersonRef } from '@chalkpost/roster';
import { sql } from 'kysely';
import { isWorkOf } from '../groups/group-work';
import type { InstanceRef, RecipientRef } from '../read-schema';

/** What narrows both the hand-ins and the work that is still owed. */
export interface WorkFilter {
  groupId?: string;
  instanceId?: string;
  search?: string;
}

/** Each word of a search must be in the student's name or in the title, so "mia maps" finds one piece of work. */
export function matchesWork(
  { r, i, p }: { r: RecipientRef; i: InstanceRef; p: PersonRef },
  { groupId, instanceId, search }: WorkFilter,
): Condition {
  // The first line of a person's search text is their name.
  const text = sql<string>`(split_part(${p.searchText}, chr(10), 1) || ' ' || ${i.searchText})`;
  return allOf(
    when(groupId, (id) => isWorkOf(id, r)),
    when(instanceId, (id) => compare(r.instanceId, '=', id)),
    ...[...new Set(search?.split(/\s+/))].map((word) => matching(text, word)),
  );
}
