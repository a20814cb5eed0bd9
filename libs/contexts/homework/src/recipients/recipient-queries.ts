import type { Delivery, RecipientStatus } from '@chalkpost/contract';
import type { Sql } from '@chalkpost/database';
import type { Fault } from '@chalkpost/mail';
import { page, when, type Page, type Paging } from '@chalkpost/projections';
import { requireOwn } from '@chalkpost/roster';
import { NotFound, type Access } from '@chalkpost/rules';
import { sql, type RawBuilder } from 'kysely';
import { isHeldRecipient } from '../holds/held';
import { allowedForRecipient, type RecipientAction } from '../instances/allowed-actions.rules';
import { notYetOver, unreached } from '../instances/conditions';
import type { Review } from '../instances/instance-events.rules';
import type { ReminderTerms } from '../reminders/reminder-schedule.rules';
import { nextReminderAt } from './recipient-counts';
import { feedbackFailed, settledDeliveryIn } from './recipient-mail';
import { recipientStatus, shownDelivery, type StatusFacts } from './status.rules';

export const noMailReasons = ['unsubscribed', 'deleted'] as const;
export type NoMailReason = (typeof noMailReasons)[number];

/** Of the person `p`. */
export const noMailReasonOf = sql`case when p.deleted_at is not null then 'deleted' when p.unsubscribed then 'unsubscribed' end`;

export interface RecipientView extends Review {
  instanceId: string;
  assignmentId: string;
  title: string;
  personId: string;
  fullName: string;
  email: string;
  status: RecipientStatus;
  dueDate: Date;
  delivery: Delivery;
  held: boolean;
  deliveryDetail: string | null;
  deliveryFault: Fault | null;
  feedbackFault: Fault | null;
  feedbackDetail: string | null;
  sentAt: Date | null;
  lastReminderSent: Date | null;
  nextReminderAt: Date | null;
  submittedAt: Date | null;
  late: boolean;
  onTimeAt: Date | null;
  noMailReason: NoMailReason | null;
  reviewedAt: Date | null;
  redo: boolean;
  allowedActions: RecipientAction[];
}

type Row = Omit<RecipientView, 'status' | 'nextReminderAt' | 'allowedActions'> &
  Pick<StatusFacts, 'progress' | 'expectsWork'> &
  ReminderTerms & { unsubscribed: boolean; toldAt: Date | null; instanceCanceled: boolean };

export interface RecipientFilter extends Paging {
  instanceId: string;
  personId?: string;
  undelivered?: boolean;
}

export async function listRecipients(
  db: Sql,
  access: Access,
  { instanceId, personId, undelivered, ...paging }: RecipientFilter,
  now: number,
): Promise<Page<RecipientView>> {
  await requireOwn(db, access, { instanceId, personId });
  const select = sql<Row>`${recipientsOf(access, 'p.sort_key')} and recipients.instance_id = ${instanceId}
    ${when(personId, (id) => sql`recipients.person_id = ${id}`)}
    ${when(undelivered, () => sql`(${unreached} or ${feedbackFailed})`)}`;
  const { items, nextCursor } = await page(db, select, ['p.sort_key', 'asc'], paging);
  return { items: items.map((row) => toView(row, now)), nextCursor };
}

export async function findRecipients(
  db: Sql,
  access: Access,
  personId: string,
  instanceIds: string[],
  now: number,
): Promise<RecipientView[]> {
  const select = sql<Row>`${recipientsOf(access, 'p.sort_key')}
    and recipients.person_id = ${personId} and recipients.instance_id = any(${instanceIds}::uuid[])`;
  const { items } = await page(db, select, ['p.sort_key', 'asc'], { limit: instanceIds.length });
  return items.map((row) => toView(row, now));
}

const BY_DUE_TIME = `(to_char(recipients.due_date at time zone 'UTC', 'YYYYMMDDHH24MISS') || i.id || p.sort_key)`;

/** Work that is still to come, across sendings, with what is due first at the top. */
export async function listOwed(
  db: Sql,
  access: Access,
  { missed = false, ...paging }: Paging & { missed?: boolean },
  now: number,
): Promise<Page<RecipientView>> {
  const select = sql<Row>`${recipientsOf(access, BY_DUE_TIME)}
    and recipients.progress = 'open' and recipients.expects_work and ${missed ? sql`not` : sql``} ${notYetOver(now)}`;
  const { items, nextCursor } = await page(db, select, [BY_DUE_TIME, missed ? 'desc' : 'asc'], paging);
  return { items: items.map((row) => toView(row, now)), nextCursor };
}

export interface LinkHolder {
  personId: string;
  fullName: string;
  linkGeneration: number;
}

export async function listLinkHolders(
  db: Sql,
  access: Access,
  { instanceId, personId, ...paging }: Paging & { instanceId: string; personId?: string },
): Promise<Page<LinkHolder>> {
  await requireOwn(db, access, { instanceId });
  const select = sql<LinkHolder>`
    select r.person_id, p.full_name, p.link_generation, p.sort_key
    from reads.recipients r join reads.people p on p.id = r.person_id
    where r.teacher = ${access.workspace} and r.instance_id = ${instanceId} and p.deleted_at is null
      and ${personId ? sql`r.person_id = ${personId}` : sql`r.progress <> 'canceled'`}`;
  const found = await page(db, select, ['p.sort_key', 'asc'], paging);
  if (personId && found.items.length === 0) throw new NotFound('Recipient');
  return found;
}

function recipientsOf(access: Access, sortKey: string): RawBuilder<unknown> {
  return sql`
    select instance_id, i.assignment_id, i.title, recipients.person_id, p.full_name, p.email, p.unsubscribed,
      progress, expects_work, recipients.due_date, ${sql.raw(settledDeliveryIn)} as delivery,
      delivery_detail, delivery_fault, feedback_fault, feedback_detail,
      case when ${sql.raw(settledDeliveryIn)} = 'sent' then formerly_sent_at else sent_at end as sent_at,
      told_at, reminded_at as last_reminder_sent, submitted_at, late, on_time_at,
      ${noMailReasonOf} as no_mail_reason,
      feedback, score, reviewed_at, redo,
      ${isHeldRecipient} as held, i.canceled as instance_canceled,
      i.time_zone, i.reminders_enabled, i.reminder_frequency_days, ${sql.raw(sortKey)} as sort_key
    from reads.recipients
    join reads.people p on p.id = recipients.person_id
    join reads.instances i on i.id = recipients.instance_id
    where recipients.teacher = ${access.workspace}`;
}

function toView(row: Row, now: number): RecipientView {
  const { progress, expectsWork, unsubscribed, toldAt, instanceCanceled, ...rest } = row;
  const { timeZone, remindersEnabled, reminderFrequencyDays, ...view } = rest;
  const standing = { progress, expectsWork, delivery: view.delivery, dueAt: view.dueDate.getTime() };
  const reminderAt = nextReminderAt(
    { timeZone, remindersEnabled, reminderFrequencyDays },
    { ...standing, unsubscribed, sentAt: view.sentAt?.getTime() ?? null, toldAt: toldAt?.getTime() ?? null },
    now,
  );
  const facts = {
    ...standing,
    held: view.held,
    takesMail: view.noMailReason === null,
    hasHandIn: view.submittedAt !== null,
    instanceCanceled,
  };
  return {
    ...view,
    allowedActions: allowedForRecipient(facts, now),
    delivery: shownDelivery(standing, unsubscribed),
    status: recipientStatus(standing, now),
    nextReminderAt: reminderAt === null ? null : new Date(reminderAt),
  };
}
