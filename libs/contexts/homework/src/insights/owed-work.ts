import { getProfile } from '@chalkpost/accounts';
import { USUAL_INSIGHT_PERIOD } from '@chalkpost/contract';
import type { Sql } from '@chalkpost/database';
import {
  allOf,
  anyOf,
  caseWhen,
  inScope,
  is,
  isNull,
  literal,
  refs,
  timeAt,
  when,
  type SqlValue,
  type Subquery,
} from '@chalkpost/projections';
import { findGroup } from '@chalkpost/roster';
import { lastWeeks, type Access, type Week } from '@chalkpost/rules';
import { isWorkOf } from '../groups/group-work';
import { homeworkReads, type RecipientRef } from '../read-schema';
import { isOverdue } from '../recipients/recipient-conditions';
import type { WorkOutcome } from './figures';

export interface InsightFilter {
  weeks?: number;
  groupId?: string;
}

export interface OwedWork {
  weeks: Week[];
  /** A row for each piece. */
  work: Subquery<{ instanceId: string; personId: string; dueDate: Date; outcome: WorkOutcome }>;
}

/** The work that fell due in the period, which every insight counts. Only that range of the index on due times is read. */
export async function findOwedWork(
  db: Sql,
  access: Access,
  { weeks: count = USUAL_INSIGHT_PERIOD, groupId }: InsightFilter,
  now: number,
): Promise<OwedWork> {
  if (groupId) await findGroup(db, access, groupId);
  const weeks = lastWeeks(count, (await getProfile(db, access)).timeZone, now);
  const work = homeworkReads
    .selectFrom('reads.recipients as r')
    .select((eb) => ['instanceId', 'personId', 'dueDate', outcomeOf(refs(eb).r).as('outcome')])
    .where((eb) => inScope(access, refs(eb).r))
    .where('dueDate', '>=', timeAt(weeks[0]?.start ?? now))
    .where('dueDate', '<', timeAt(now))
    .where((eb) => {
      const { r } = refs(eb);
      return allOf(
        r.expectsWork,
        anyOf(is(r.progress, 'submitted', 'done'), isOverdue(r, now)),
        when(groupId, (id) => isWorkOf(id, r)),
      );
    });
  return { weeks, work };
}

function outcomeOf(r: RecipientRef): SqlValue<WorkOutcome> {
  return caseWhen(is(r.progress, 'open'))
    .then(literal('missing'))
    .when(isNull(r.submittedAt))
    .then(literal('ticked-off'))
    .when(r.late)
    .then(literal('late'))
    .else(literal('on-time'))
    .end();
}
