import { when } from '@chalkpost/projections';
import { sql, type RawBuilder } from 'kysely';
import { isWorkOf, sizeOfPart } from '../groups/group-work';
import { audienceSize } from '../instances/conditions';

/** For a row of the recipients under that alias: `isHeldRecipient`, as SQL. */
export function isHeldIn(alias: string): RawBuilder<unknown> {
  const row = sql.id(alias);
  return sql`(${row}.progress = 'open' and ${row}.delivery = 'queued'
    and ${row}.held_for is not distinct from ${row}.due_date)`;
}

export const isHeldRecipient = isHeldIn('recipients');

/** For the instance `i`: `isHeldInstance`, as SQL. */
export const isHeldInstance = sql`(i.waiting and i.held_for is not distinct from i.due_date)`;

/** For how many people the instance `i` is held, or for how many of one group. */
export const heldCount = (groupId?: string): RawBuilder<unknown> => sql`
  case
    when i.held_for is null then 0
    when ${isHeldInstance} then ${groupId ? sizeOfPart(groupId) : audienceSize}
    else (select count(*) from reads.recipients where instance_id = i.id and ${isHeldRecipient} ${when(groupId, isWorkOf)})
  end`;
