import type { Sql } from '@chalkpost/database';
import { allOf, among, findRows, inScope, refs, type Page, type Paging } from '@chalkpost/projections';
import type { Access } from '@chalkpost/rules';
import { sql } from 'kysely';
import { listInstances, type InstanceView } from '../instances/instance-queries';
import { homeworkReads } from '../read-schema';
import { findRecipients, type RecipientView } from '../recipients/recipient-queries';

export interface PersonHomeworkView {
  instance: InstanceView;
  description: string | null;
  recipient: RecipientView | null;
}

/** All that a person has been sent, and all that is scheduled for them or for one of their groups. */
export async function listPersonHomework(
  db: Sql,
  access: Access,
  { personId, ...paging }: Paging & { personId: string },
  now: number,
): Promise<Page<PersonHomeworkView>> {
  const { items, nextCursor } = await listInstances(
    db,
    access,
    { ...paging, personId, throughGroups: true },
    now,
  );
  const recipients = await findRecipients(
    db,
    access,
    personId,
    items.map(({ id }) => id),
    now,
  );
  const assignmentIds = items.map(({ assignmentId }) => assignmentId);
  const query = homeworkReads
    .selectFrom('reads.assignments as a')
    .select((eb) => ['id', sql<string | null>`left(${eb.ref('description')}, 300)`.as('description')])
    .where((eb) => allOf(inScope(access, refs(eb).a), among(eb.ref('id'), assignmentIds)));
  const descriptions = await findRows(db, query);
  return {
    items: items.map((instance) => ({
      instance,
      description: descriptions.find(({ id }) => id === instance.assignmentId)?.description ?? null,
      recipient: recipients.find(({ instanceId }) => instanceId === instance.id) ?? null,
    })),
    nextCursor,
  };
}
