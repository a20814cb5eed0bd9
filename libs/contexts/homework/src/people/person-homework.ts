import type { Sql } from '@chalkpost/database';
import type { Page, Paging } from '@chalkpost/projections';
import type { Access } from '@chalkpost/rules';
import { sql } from 'kysely';
import { listInstances, type InstanceView } from '../instances/instance-queries';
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
  const { rows: descriptions } = await sql<{ id: string; description: string | null }>`
    select id, left(description, 300) as description from reads.assignments
    where teacher = ${access.workspace} and id = any(${items.map(({ assignmentId }) => assignmentId)}::uuid[])`.execute(
    db,
  );
  return {
    items: items.map((instance) => ({
      instance,
      description: descriptions.find(({ id }) => id === instance.assignmentId)?.description ?? null,
      recipient: recipients.find(({ instanceId }) => instanceId === instance.id) ?? null,
    })),
    nextCursor,
  };
}
