import { counted, formatCount } from '@chalkpost/contract';
import { namesWorkOf, type MailOutcome } from '@chalkpost/homework';
import type { MailStage } from '@chalkpost/kernel';
import {
  allOf,
  anyOf,
  caseWhen,
  compare,
  countAll,
  countWhere,
  exists,
  is,
  isNot,
  isNull,
  isTrue,
  literal,
  refs,
  unnest,
  when,
  type Argument,
  type Condition,
  type RowRef,
  type SqlValue,
  type Subquery,
} from '@chalkpost/projections';
import { sql, type Expression } from 'kysely';
import { jsonBuildObject } from 'kysely/helpers/postgres';
import { auditReads, type ActivityRef } from '../read-schema';

/** What has become of the messages that one entry stands for. Those in none of the three failed, or were called off. */
export interface Reach {
  people: number;
  /** A mail server took them, and none has bounced. */
  sent: number;
  /** In the local mailbox. */
  kept: number;
  waiting: number;
}

/**
 * For an entry, and with a group for its part alone. An entry is made when mail is asked for, and the outcome is
 * that of each person's next homework mail. A round of reminders is made of what was sent on one day.
 */
export function reachOf(e: ActivityRef, groupId?: Argument<string>): SqlValue<Reach | null> {
  const toStudents = auditReads
    .selectFrom('reads.mails as m')
    .where('m.instanceId', '=', e.instanceId)
    .where('m.reader', '=', literal('student'));
  const named = auditReads.selectFrom(unnest(e.personIds, 'named', 'personId')).select((eb) => {
    const next = toStudents
      .select('m.outcome')
      .where('m.personId', '=', eb.ref('named.personId'))
      .where('m.kind', '=', literal('homework'))
      .where('m.position', '>', e.position)
      .where('m.outcome', '<>', literal('delayed'))
      .orderBy('m.sequence')
      .limit(literal(1));
    return [e.instanceId.as('instanceId'), 'named.personId', next.as('outcome')];
  });
  const dayOf = (time: Expression<Date>): Expression<Date> => sql`(${time} at time zone 'UTC')::date`;
  const reminded = toStudents
    .distinctOn('m.personId')
    .select(['m.instanceId', 'm.personId', 'm.outcome'])
    .where((eb) => {
      const { m } = refs(eb);
      return allOf(
        is(m.kind, 'reminder', 'overdue'),
        is(m.outcome, 'sent', 'kept', 'bounced'),
        compare(dayOf(m.at), '=', dayOf(e.createdAt)),
      );
    })
    .orderBy('m.personId')
    .orderBy('m.sequence', 'desc');
  // `offset 0` makes Postgres look each outcome up once, and not once for each count.
  return caseWhen(is(e.happening, 'Reminded'))
    .then(countOutcomes(reminded.offset(literal(0)), e, groupId))
    .when(is(e.happening, 'RecipientsFixed', 'RecipientsAdded', 'ResendRequested'))
    .then(countOutcomes(named.offset(literal(0)), e, groupId))
    .end();
}

interface AskedMail {
  instanceId: string | null;
  personId: string;
  outcome: MailOutcome | null;
}

function countOutcomes(
  mails: Subquery<AskedMail>,
  e: ActivityRef,
  groupId?: Argument<string>,
): SqlValue<Reach> {
  return auditReads
    .selectFrom(mails.as('asked'))
    .select((eb) => {
      const { asked } = refs(eb);
      return jsonBuildObject({
        people: countAll,
        sent: countWhere(is(asked.outcome, 'sent')),
        kept: countWhere(is(asked.outcome, 'kept')),
        waiting: countWhere(allOf(isNull(asked.outcome), isTrue(isStillToMail(asked, e)))),
      }).as('reach');
    })
    .where((eb) => allOf(when(groupId, (id) => namesWorkOf(id, refs(eb).asked))))
    .$asScalar();
}

/** Work that is no longer owed is mailed only if the teacher asks for it again. */
function isStillToMail(asked: RowRef<AskedMail>, e: ActivityRef): Condition {
  return exists(
    auditReads
      .selectFrom('reads.recipients as recipient')
      .where('recipient.instanceId', '=', asked.instanceId)
      .where('recipient.personId', '=', asked.personId)
      .where((eb) => {
        const { delivery, progress } = refs(eb).recipient;
        const isAskedAgain = allOf(isNot(progress, 'canceled'), is(e.happening, 'ResendRequested'));
        return allOf(is(delivery, 'queued'), anyOf(is(progress, 'open'), isAskedAgain));
      }),
  );
}

/** The furthest that any of the messages has got. */
export function stageOf({ sent, kept, waiting }: Reach): MailStage {
  if (sent > 0) return 'sent';
  if (kept > 0) return 'kept';
  return waiting > 0 ? 'waiting' : 'stopped';
}

/** "Mia Lee", "30 people", or "28 of 30 people" where only those have got that far. */
export function whoAt(stage: MailStage, reach: Reach, name: string | null): string {
  const all = name ?? counted(reach.people, 'person', 'people');
  return stage === 'stopped' || reach[stage] === reach.people
    ? all
    : `${formatCount(reach[stage])} of ${all}`;
}

/** Follows a sentence about those whose mail was sent. */
export function restOf(stage: MailStage, { waiting }: Reach): string {
  if (stage === 'waiting' || waiting === 0) return '';
  return `, and is waiting to be mailed to ${formatCount(waiting)} more`;
}
