import type { Delivery, RecipientStatus } from '@chalkpost/contract';
import type { Sql } from '@chalkpost/database';
import { isHeldIn, recipientStatus, settledDeliveryIn, type StatusFacts } from '@chalkpost/homework';
import { one, page, type Page, type Paging } from '@chalkpost/projections';
import type { Access } from '@chalkpost/rules';
import { sql } from 'kysely';
import { stuckPeople } from './stuck-steps';

export interface StepProgress {
  step: number;
  status: RecipientStatus;
  delivery: Delivery;
  held: boolean;
  dueDate: Date;
  late: boolean;
  score: number | null;
}

export interface PersonProgress {
  personId: string;
  fullName: string;
  isMember: boolean;
  /** Only those that the person has been sent. */
  steps: StepProgress[];
  stuckSteps: number[];
  waivedSteps: number[];
}

type Row = Omit<PersonProgress, 'steps'> & {
  steps: (StatusFacts & Pick<StepProgress, 'step' | 'held' | 'late' | 'score'>)[];
};

/** Everyone whom the run addresses now, and those who have left since they were sent a step. */
export async function listRunProgress(
  db: Sql,
  access: Access,
  { id, ...paging }: Paging & { id: string },
  now: number,
): Promise<Page<PersonProgress>> {
  await one(db, sql`select id from reads.runs where teacher = ${access.workspace} and id = ${id}`, 'Run');
  const addressed = sql`select person_id from reads.runs where id = ${id} and person_id is not null
    union select m.person_id from reads.runs r join reads.memberships m on m.group_id = any(r.group_ids) where r.id = ${id}`;
  const sent = sql`reads.run_steps s join reads.recipients c on c.instance_id = s.instance_id where s.run_id = ${id}`;
  const select = sql<Row>`
    with stuck as materialized (
      select s.step, stuck.person_id from reads.runs r join reads.run_steps s on s.run_id = r.id, lateral (${stuckPeople}) stuck
      where r.id = ${id} and s.send_date is null)
    select p.id as person_id, p.full_name, p.sort_key, p.id in (${addressed}) as is_member,
      (select coalesce(json_agg(step order by step), '[]') from stuck where person_id = p.id) as stuck_steps,
      (select coalesce(json_agg(step order by step), '[]') from reads.step_decisions
        where run_id = ${id} and person_id = p.id and waived) as waived_steps,
      (select coalesce(json_agg(json_build_object(
          'step', s.step, 'progress', c.progress, 'delivery', ${sql.raw(settledDeliveryIn)}, 'expectsWork', c.expects_work,
          'dueAt', extract(epoch from c.due_date) * 1000, 'held', ${isHeldIn('c')},
          'late', c.late, 'score', c.score
        ) order by s.step), '[]') from ${sent} and c.person_id = p.id) as steps
    from reads.people p
    where p.teacher = ${access.workspace} and p.deleted_at is null and p.id in (${addressed} union select c.person_id from ${sent})`;
  const { items, nextCursor } = await page(db, select, ['p.sort_key', 'asc'], paging);
  return {
    items: items.map((row) => ({ ...row, steps: row.steps.map((step) => toProgress(step, now)) })),
    nextCursor,
  };
}

function toProgress(row: Row['steps'][number], now: number): StepProgress {
  const { step, delivery, held, dueAt, late, score } = row;
  return { step, status: recipientStatus(row, now), delivery, held, dueDate: new Date(dueAt), late, score };
}
