import type { Sql } from '@chalkpost/database';
import { allOf, among, findRows, inScope, isNot, not, refs, type Condition } from '@chalkpost/projections';
import type { Access } from '@chalkpost/rules';
import { isHeldRecipient } from '../holds/held';
import { isSameHomework } from '../instances/instance-lookups';
import { homeworkReads, type RecipientRef } from '../read-schema';
import { settledDeliveryOf } from '../recipients/recipient-conditions';
import type { RecipientView } from '../recipients/recipient-queries';
import { recipientStatus } from '../recipients/status.rules';

/** Where one person stands with one instance. */
export type Mark = Pick<
  RecipientView,
  | 'instanceId'
  | 'status'
  | 'delivery'
  | 'deliveryFault'
  | 'dueDate'
  | 'submittedAt'
  | 'late'
  | 'onTimeAt'
  | 'held'
  | 'redo'
  | 'score'
  | 'maxScore'
  | 'marksHeld'
  | 'reviewedAt'
>;

interface MarkFilter {
  personIds: string[];
  instanceIds: string[];
  where: (r: RecipientRef) => Condition;
}

export async function findMarks(
  db: Sql,
  access: Access,
  { personIds, instanceIds, where }: MarkFilter,
  now: number,
): Promise<Map<string, Mark[]>> {
  const query = homeworkReads
    .selectFrom('reads.recipients as r')
    .select(['instanceId', 'personId', 'progress', 'expectsWork'])
    .select((eb) => settledDeliveryOf(refs(eb).r).as('delivery'))
    .select(['deliveryFault', 'dueDate', 'submittedAt', 'late', 'onTimeAt', 'redo'])
    .select(['score', 'maxScore', 'marksHeld', 'reviewedAt'])
    .select((eb) => isHeldRecipient(refs(eb).r).as('held'))
    .where((eb) => {
      const { r } = refs(eb);
      return allOf(
        inScope(access, r),
        among(r.personId, personIds),
        among(r.instanceId, instanceIds),
        where(r),
      );
    })
    .orderBy('dueDate')
    .orderBy('instanceId');
  const marks = new Map(personIds.map((id) => [id, [] as Mark[]]));
  for (const { personId, progress, expectsWork, ...mark } of await findRows(db, query)) {
    const facts = { progress, expectsWork, delivery: mark.delivery, dueAt: mark.dueDate.getTime() };
    marks.get(personId)?.push({ ...mark, status: recipientStatus(facts, now) });
  }
  return marks;
}

/** A person's mark for homework that they had in another instance than the group's. */
export type MarkElsewhere = Mark & { insteadOf: string };

export async function findMarksElsewhere(
  db: Sql,
  access: Access,
  { marks, instanceIds }: { marks: Map<string, Mark[]>; instanceIds: string[] },
  now: number,
): Promise<Map<string, MarkElsewhere[]>> {
  const lacks = (personId: string, id: string): boolean =>
    !marks.get(personId)?.some(({ instanceId }) => instanceId === id);
  const personIds = [...marks.keys()].filter((personId) => instanceIds.some((id) => lacks(personId, id)));
  if (personIds.length === 0) return new Map();
  const query = homeworkReads
    .selectFrom('reads.instances as other')
    .innerJoin('reads.instances as theirs', (join) =>
      join.on((eb) => isSameHomework(refs(eb).theirs, refs(eb).other)),
    )
    .select(['theirs.id', 'other.id as insteadOf'])
    .where((eb) =>
      allOf(among(eb.ref('other.id'), instanceIds), not(among(eb.ref('theirs.id'), instanceIds))),
    );
  const pairs = await findRows(db, query);
  const others: MarkFilter = {
    personIds,
    instanceIds: pairs.map(({ id }) => id),
    where: (r) => isNot(r.progress, 'canceled'),
  };
  const found = await findMarks(db, access, others, now);
  const placed = (personId: string, mark: Mark): MarkElsewhere[] =>
    pairs
      .filter(({ id, insteadOf }) => id === mark.instanceId && lacks(personId, insteadOf))
      .map(({ insteadOf }) => ({ ...mark, insteadOf }));
  return new Map([...found].map(([id, theirs]) => [id, theirs.flatMap((mark) => placed(id, mark))]));
}
