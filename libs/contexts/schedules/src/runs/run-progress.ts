import type { Delivery, RecipientStatus } from '@chalkpost/contract';
import type { Sql } from '@chalkpost/database';
import {
  isHeldRecipient,
  recipientStatus,
  settledDeliveryOf,
  type RecipientRef,
  type StatusFacts,
} from '@chalkpost/homework';
import {
  allOf,
  among,
  isIn,
  jsonList,
  milliseconds,
  page,
  refs,
  requireInScope,
  type Page,
  type Paging,
} from '@chalkpost/projections';
import { currentMemberships, isKept } from '@chalkpost/roster';
import type { Access } from '@chalkpost/rules';
import type { Expression } from 'kysely';
import { jsonBuildObject } from 'kysely/helpers/postgres';
import { schedulesReads, type StepRef } from '../read-schema';
import { stuckPeople } from './stuck-steps';

export interface StepProgress {
  step: number;
  status: RecipientStatus;
  delivery: Delivery;
  held: boolean;
  dueDate: Date;
  late: boolean;
  score: number | null;
  maxScore: number | null;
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

type StepRow = StatusFacts & Pick<StepProgress, 'step' | 'held' | 'late' | 'score' | 'maxScore'>;

const runs = schedulesReads.selectFrom('reads.runs').select(['id', 'teacher']);

/** Everyone whom the run addresses now, and those who have left since they were sent a step. */
export async function listRunProgress(
  db: Sql,
  access: Access,
  { id, ...paging }: Paging & { id: string },
  now: number,
): Promise<Page<PersonProgress>> {
  await requireInScope(db, access, runs, id, 'Run');
  const run = schedulesReads.selectFrom('reads.runs as r').where('r.id', '=', id);
  const members = run
    .innerJoin(currentMemberships.as('m'), (join) =>
      join.on((eb) => among(eb.ref('m.groupId'), eb.ref('r.groupIds'))),
    )
    .select('m.personId');
  const addressed = run.select('r.personId').where('r.personId', 'is not', null).union(members);
  const sent = schedulesReads
    .selectFrom('reads.runSteps as s')
    .innerJoin('reads.recipients as c', 'c.instanceId', 's.instanceId')
    .where('s.runId', '=', id);
  const stuck = run
    .innerJoin('reads.runSteps as s', 's.runId', 'r.id')
    .crossJoinLateral((eb) => stuckPeople(refs(eb).r, refs(eb).s).as('person'))
    .select(['s.step', 'person.personId'])
    .where('s.sendDate', 'is', null);
  const query = schedulesReads
    .with(
      (cte) => cte('stuck').materialized(),
      () => stuck,
    )
    .selectFrom('reads.people as p')
    .select((eb) => {
      const { p } = refs(eb);
      const stuckSteps = eb
        .selectFrom('stuck')
        .select((eb) => jsonList(eb.ref('stuck.step'), eb.ref('stuck.step')).as('steps'))
        .where('stuck.personId', '=', p.id);
      const waivedSteps = schedulesReads
        .selectFrom('reads.stepDecisions as d')
        .select((eb) => jsonList(eb.ref('d.step'), eb.ref('d.step')).as('steps'))
        .where('d.runId', '=', id)
        .where('d.personId', '=', p.id)
        .where((eb) => eb.ref('d.waived'));
      const steps = sent
        .select((eb) => jsonList(stepRow(refs(eb).s, refs(eb).c), eb.ref('s.step')).as('steps'))
        .where('c.personId', '=', p.id);
      return [
        'p.id as personId',
        'p.fullName',
        isIn(p.id, addressed).as('isMember'),
        stuckSteps.$asScalar().as('stuckSteps'),
        waivedSteps.$asScalar().as('waivedSteps'),
        steps.$asScalar().as('steps'),
      ];
    })
    .where((eb) =>
      allOf(isKept(access, refs(eb).p), isIn(eb.ref('p.id'), addressed.union(sent.select('c.personId')))),
    );
  const { items, nextCursor } = await page(db, query, ['p.sortKey', 'asc'], paging);
  return {
    items: items.map((row) => ({ ...row, steps: row.steps.map((step) => toProgress(step, now)) })),
    nextCursor,
  };
}

function stepRow({ step }: StepRef, recipient: RecipientRef): Expression<StepRow> {
  const { progress, expectsWork, late, score, maxScore } = recipient;
  return jsonBuildObject({
    ...{ step, progress, expectsWork, late, score, maxScore },
    delivery: settledDeliveryOf(recipient),
    dueAt: milliseconds(recipient.dueDate),
    held: isHeldRecipient(recipient),
  });
}

function toProgress(row: StepRow, now: number): StepProgress {
  const { step, delivery, held, dueAt, late, score, maxScore } = row;
  return {
    step,
    status: recipientStatus(row, now),
    delivery,
    held,
    dueDate: new Date(dueAt),
    late,
    score,
    maxScore,
  };
}
