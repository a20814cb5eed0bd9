import type { InstanceStatus } from '@chalkpost/contract';
import {
  allOf,
  anyOf,
  countAll,
  earliest,
  exists,
  isIn,
  isNotNull,
  jsonList,
  latest,
  milliseconds,
  refs,
  when,
  type Operand,
  type SqlValue,
} from '@chalkpost/projections';
import { sql, type Expression } from 'kysely';
import { jsonBuildObject } from 'kysely/helpers/postgres';
import { isWorkOf } from '../groups/group-work';
import { isHeldRecipient } from '../holds/held';
import { homeworkReads, type InstanceRef } from '../read-schema';
import { nextReminder, type ReminderTerms } from '../reminders/reminder-schedule.rules';
import { countRecipients, type Counts } from './counts.rules';
import { instanceStatus, type StatusFacts } from './status.rules';

/** What an instance's recipients add up to. */
export interface RecipientFigures extends Counts {
  status: InstanceStatus;
  sentAt: Date | null;
  lastReminderSent: Date | null;
  nextReminderAt: Date | null;
}

/** Recipients whom the rules treat alike. Times are in milliseconds. */
export interface RecipientBucket extends StatusFacts {
  count: number;
  /** They have unsubscribed, or are archived. */
  takesNoMail: boolean;
  /** Their feedback failed, and cannot be sent again, because they have been deleted. */
  isPastResending: boolean;
  held: boolean;
  sentAt: number | null;
  toldAt: number | null;
  remindedAt: number | null;
}

/** For an instance, or one group's part of it. The rules are then applied to a few rows, however many recipients there are. */
export function recipientBuckets(i: InstanceRef, groupId?: Operand<string>): SqlValue<RecipientBucket[]> {
  const withoutMail = homeworkReads
    .selectFrom('reads.people as p')
    .select('p.id')
    .where('p.teacher', '=', i.teacher)
    .where((eb) => anyOf(eb.ref('p.unsubscribed'), isNotNull(eb.ref('p.archivedAt'))));
  const hourOf = (time: Expression<Date | null>): Expression<Date | null> => sql`date_trunc('hour', ${time})`;
  const buckets = homeworkReads
    .selectFrom('reads.recipients as r')
    .select((eb) => {
      const { r } = refs(eb);
      const deleted = homeworkReads
        .selectFrom('reads.people as p')
        .select('p.id')
        .where('p.id', '=', r.personId)
        .where('p.deletedAt', 'is not', null);
      return [
        'progress',
        'delivery',
        'expectsWork',
        milliseconds(r.dueDate).as('dueAt'),
        isIn(r.personId, withoutMail).as('takesNoMail'),
        isNotNull(r.feedbackFault).as('feedbackFailed'),
        allOf(isNotNull(r.feedbackFault), exists(deleted)).as('isPastResending'),
        isHeldRecipient(r).as('held'),
        milliseconds(earliest(r.sentAt)).as('sentAt'),
        milliseconds(latest(r.toldAt)).as('toldAt'),
        milliseconds(latest(r.remindedAt)).as('remindedAt'),
        countAll.as('count'),
      ];
    })
    .where('r.instanceId', '=', i.id)
    .where((eb) => allOf(when(groupId, (id) => isWorkOf(id, refs(eb).r))))
    .groupBy(['progress', 'delivery', 'expectsWork', 'dueAt', 'takesNoMail', 'feedbackFailed'])
    .groupBy(['isPastResending', 'held'])
    .groupBy((eb) => [hourOf(eb.ref('r.sentAt')), hourOf(eb.ref('r.toldAt'))]);
  return homeworkReads
    .selectFrom(buckets.as('bucket'))
    .select((eb) => {
      const { progress, delivery, expectsWork, dueAt, takesNoMail, feedbackFailed } = refs(eb).bucket;
      const { isPastResending, held, sentAt, toldAt, remindedAt, count } = refs(eb).bucket;
      const facts = { progress, delivery, expectsWork, dueAt, takesNoMail, feedbackFailed, isPastResending };
      return jsonList(jsonBuildObject({ ...facts, held, sentAt, toldAt, remindedAt, count })).as('buckets');
    })
    .$asScalar();
}

export function withTakesMail(bucket: RecipientBucket): RecipientBucket & { takesMail: boolean } {
  return { ...bucket, takesMail: !bucket.takesNoMail && !bucket.isPastResending };
}

export function summarize(
  all: RecipientBucket[],
  terms: ReminderTerms & { canceled: boolean },
  now: number,
): RecipientFigures {
  const time = (pick: typeof Math.min, of: (bucket: RecipientBucket) => number | null): Date | null => {
    const times = all.flatMap((bucket) => of(bucket) ?? []);
    return times.length > 0 ? new Date(pick(...times)) : null;
  };
  return {
    status: instanceStatus(all, terms.canceled, now),
    sentAt: time(Math.min, ({ sentAt }) => sentAt),
    lastReminderSent: time(Math.max, ({ remindedAt }) => remindedAt),
    nextReminderAt: time(Math.min, (bucket) => nextReminderAt(terms, bucket, now)),
    ...countRecipients(all, now),
  };
}

/** By the very rule that the notifier follows. */
export function nextReminderAt(
  terms: ReminderTerms,
  {
    sentAt,
    toldAt,
    takesNoMail,
    ...state
  }: Omit<RecipientBucket, 'count' | 'isPastResending' | 'held' | 'remindedAt'>,
  now: number,
): number | null {
  if (sentAt === null || takesNoMail) return null;
  const recipient = { ...state, mailed: { at: sentAt }, lastMessageAt: toldAt ?? undefined };
  return nextReminder(terms, recipient, now)?.at ?? null;
}
