import { counted, formatCount } from '@chalkpost/contract';
import { namesWorkOf } from '@chalkpost/homework';
import type { MailStage } from '@chalkpost/kernel';
import { when } from '@chalkpost/projections';
import { sql, type RawBuilder } from 'kysely';

/** What has become of the messages that one entry stands for. Those in none of the three failed, or were called off. */
export interface Reach {
  people: number;
  /** A mail server took them, and none has given them back. */
  sent: number;
  /** In the local mailbox. */
  kept: number;
  waiting: number;
}

/**
 * For the entry `e`, and with a group for its part alone. An entry is made when mail is asked for, and the outcome is
 * that of each person's next homework mail. A round of reminders is made of what has left on one day.
 */
export function reachOf(groupId: string | undefined): RawBuilder<unknown> {
  const own = when(groupId, (id) => namesWorkOf(id, 'asked'));
  const toStudents = sql`reads.mails m where m.instance_id = e.instance_id and m.reader = 'student'`;
  const named = sql`
    select e.instance_id, person_id,
      (select outcome from ${toStudents} and m.person_id = named.person_id and m.kind = 'homework'
        and m.position > e.position and m.outcome <> 'delayed' order by m.sequence limit 1) as outcome
    from unnest(e.person_ids) named (person_id)`;
  const reminded = sql`
    select distinct on (person_id) instance_id, person_id, outcome from ${toStudents} and kind in ('reminder', 'overdue')
      and outcome in ('sent', 'kept', 'bounced') and (at at time zone 'UTC')::date = (e.created_at at time zone 'UTC')::date
    order by person_id, sequence desc`;
  // Work that is no longer owed is mailed only if the teacher asks for it again.
  const stillToMail = sql`exists (select from reads.recipients
    where instance_id = asked.instance_id and person_id = asked.person_id and delivery = 'queued'
      and (progress = 'open' or (progress <> 'canceled' and e.happening = 'ResendRequested')))`;
  const summed = (rows: RawBuilder<unknown>): RawBuilder<unknown> => sql`(
    select json_build_object('people', count(*), 'sent', count(*) filter (where outcome = 'sent'),
      'kept', count(*) filter (where outcome = 'kept'),
      'waiting', count(*) filter (where outcome is null and (${stillToMail}) is true))
    from (${rows} offset 0) asked where true ${own})`;
  return sql`case when e.happening = 'Reminded' then ${summed(reminded)}
    when e.happening in ('RecipientsFixed', 'RecipientsAdded', 'ResendRequested') then ${summed(named)} end`;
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

/** Follows a sentence about those whose mail has left. */
export function restOf(stage: MailStage, { waiting }: Reach): string {
  if (stage === 'waiting' || waiting === 0) return '';
  return `, and is waiting to be mailed to ${formatCount(waiting)} more`;
}
