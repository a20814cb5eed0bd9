import { getProfile } from '@chalkpost/accounts';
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
  type Condition,
  type SqlValue,
  type Subquery,
} from '@chalkpost/projections';
import { findAnyGroup, isKept, isOnRoster } from '@chalkpost/roster';
import { NotFound, type Access } from '@chalkpost/rules';
import { isWorkOf } from '../groups/group-work';
import { homeworkReads, type RecipientRef } from '../read-schema';
import { isOverdue } from '../recipients/recipient-conditions';
import type { WorkOutcome } from './figures';
import { periodOf, type Period, type PeriodChoice } from './period.rules';

export interface InsightFilter extends PeriodChoice {
  groupId?: string;
}

export interface OwedWork {
  period: Period;
  /** Whether a person or a group gets a row. The archived do only when the teacher looks back for them. */
  isListed: (row: Parameters<typeof isKept>[1]) => Condition;
  groupArchived: boolean;
  /** A row for each piece. */
  work: Subquery<{ instanceId: string; personId: string; dueDate: Date; outcome: WorkOutcome }>;
}

/** The work that fell due in the period, which every insight counts. Only that range of the index on due times is read. */
export async function findOwedWork(
  db: Sql,
  access: Access,
  { groupId, ...choice }: InsightFilter,
  now: number,
): Promise<OwedWork> {
  const group = groupId ? await findAnyGroup(db, access, groupId) : undefined;
  if (group?.deleted) throw new NotFound('Group');
  const groupArchived = group?.archived ?? false;
  const period = periodOf(choice, await getProfile(db, access), now);
  const work = homeworkReads
    .selectFrom('reads.recipients as r')
    .select((eb) => ['instanceId', 'personId', 'dueDate', outcomeOf(refs(eb).r).as('outcome')])
    .where((eb) => inScope(access, refs(eb).r))
    .where('dueDate', '>=', timeAt(period.start))
    .where('dueDate', '<', timeAt(period.end))
    .where((eb) => {
      const { r } = refs(eb);
      return allOf(
        r.expectsWork,
        anyOf(is(r.progress, 'submitted', 'done'), isOverdue(r, now)),
        when(groupId, (id) => isWorkOf(id, r)),
      );
    });
  const listed = groupArchived || (choice.from ?? choice.to) ? isKept : isOnRoster;
  return { period, work, groupArchived, isListed: (row) => listed(access, row) };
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
