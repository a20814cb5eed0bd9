import type { InstanceStatus } from '@chalkpost/contract';
import type { Sql } from '@chalkpost/database';
import { inScope, page, refs, type Page, type Paging } from '@chalkpost/projections';
import type { Access } from '@chalkpost/rules';
import { countToRemind } from '../instances/allowed-actions.rules';
import { requireOwnHomework } from '../instances/ownership';
import { homeworkReads } from '../read-schema';
import { countRecipients, type Counts } from '../recipients/counts.rules';
import { recipientBuckets, withTakesMail, type RecipientBucket } from '../recipients/recipient-counts';
import { instanceStatus } from '../recipients/status.rules';
import { sizeOfPart } from './group-work';

export const partActions = ['remind', 'extend'] as const;
export type PartAction = (typeof partActions)[number];

/** One group's part of an instance. Someone who is in two of its groups counts in both. */
export interface GroupPart extends Counts {
  groupId: string;
  name: string;
  status: InstanceStatus;
  /** The earliest among its recipients, which an extension for the group moves past the instance's. */
  dueDate: Date;
  recipientCount: number;
  remindCount: number;
  allowedActions: PartAction[];
}

/** In the order in which an instance names its groups. */
export async function listGroupParts(
  db: Sql,
  access: Access,
  { instanceId, ...paging }: Paging & { instanceId: string },
  now: number,
): Promise<Page<GroupPart>> {
  await requireOwnHomework(db, access, { instanceId });
  const query = homeworkReads
    .selectFrom('reads.instances as i')
    .innerJoin('reads.instanceGroups as part', 'part.instanceId', 'i.id')
    .innerJoin('reads.groups as g', 'g.id', 'part.groupId')
    .select(['part.groupId', 'g.name', 'i.dueDate', 'i.canceled', 'i.waiting'])
    .select((eb) => {
      const { i, g } = refs(eb);
      return [sizeOfPart(g.id, i).as('recipientCount'), recipientBuckets(i, g.id).as('buckets')];
    })
    .where((eb) => inScope(access, refs(eb).i))
    .where('i.id', '=', instanceId);
  const { items, nextCursor } = await page(db, query, ['g.position', 'asc'], paging);
  return { items: items.map((row) => toView(row, now)), nextCursor };
}

type Row = Pick<GroupPart, 'groupId' | 'name' | 'dueDate' | 'recipientCount'> & {
  canceled: boolean;
  waiting: boolean;
  buckets: RecipientBucket[];
};

function toView({ canceled, waiting, buckets, ...row }: Row, now: number): GroupPart {
  const dueTimes = buckets.filter(({ progress }) => progress !== 'canceled').map(({ dueAt }) => dueAt);
  const remindCount = countToRemind(buckets.map(withTakesMail));
  const allowed: Record<PartAction, boolean> = {
    remind: remindCount > 0,
    extend: !canceled && dueTimes.length > 0,
  };
  return {
    ...row,
    ...countRecipients(buckets, now),
    status: instanceStatus(buckets, canceled || (!waiting && buckets.length === 0), now),
    dueDate: dueTimes.length > 0 ? new Date(Math.min(...dueTimes)) : row.dueDate,
    remindCount,
    allowedActions: partActions.filter((action) => allowed[action]),
  };
}
