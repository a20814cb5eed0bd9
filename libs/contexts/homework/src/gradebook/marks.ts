import type { Sql } from '@chalkpost/database';
import type { Access } from '@chalkpost/rules';
import { sql, type RawBuilder } from 'kysely';
import { isHeldRecipient } from '../holds/held';
import { isSameHomework } from '../instances/instance-lookups';
import { settledDeliveryIn } from '../recipients/recipient-mail';
import type { RecipientView } from '../recipients/recipient-queries';
import { recipientStatus, type StatusFacts } from '../recipients/status.rules';

/** Where one person stands with one sending. */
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
>;

type Row = Omit<Mark, 'status'> & Pick<StatusFacts, 'progress' | 'expectsWork'> & { personId: string };

export async function findMarks(
  db: Sql,
  access: Access,
  {
    personIds,
    instanceIds,
    owned,
  }: { personIds: string[]; instanceIds: string[]; owned: RawBuilder<unknown> },
  now: number,
): Promise<Map<string, Mark[]>> {
  const { rows } = await sql<Row>`
    select instance_id, person_id, progress, expects_work, ${sql.raw(settledDeliveryIn)} as delivery, delivery_fault,
      due_date, submitted_at,
      late, on_time_at, redo, score, ${isHeldRecipient} as held
    from reads.recipients
    where teacher = ${access.workspace} and ${among('person_id', personIds)} and ${among('instance_id', instanceIds)}
      and ${owned}
    order by due_date, instance_id`.execute(db);
  const marks = new Map(personIds.map((id) => [id, [] as Mark[]]));
  for (const { personId, progress, expectsWork, ...mark } of rows) {
    const standing = { progress, expectsWork, delivery: mark.delivery, dueAt: mark.dueDate.getTime() };
    marks.get(personId)?.push({ ...mark, status: recipientStatus(standing, now) });
  }
  return marks;
}

/** A person's mark for homework that they had in another sending than the group's. */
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
  const { rows: pairs } = await sql<{ id: string; insteadOf: string }>`
    select theirs.id, other.id as instead_of from reads.instances other join reads.instances theirs on ${isSameHomework}
    where ${among('other.id', instanceIds)} and not ${among('theirs.id', instanceIds)}`.execute(db);
  const others = { personIds, instanceIds: pairs.map(({ id }) => id), owned: sql`progress <> 'canceled'` };
  const found = await findMarks(db, access, others, now);
  const placed = (personId: string, mark: Mark): MarkElsewhere[] =>
    pairs
      .filter(({ id, insteadOf }) => id === mark.instanceId && lacks(personId, insteadOf))
      .map(({ insteadOf }) => ({ ...mark, insteadOf }));
  return new Map([...found].map(([id, theirs]) => [id, theirs.flatMap((mark) => placed(id, mark))]));
}

export function among(column: string, ids: string[]): RawBuilder<unknown> {
  return sql`${sql.raw(column)} = any(${ids}::uuid[])`;
}
