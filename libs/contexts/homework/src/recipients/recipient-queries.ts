import type { Delivery, RecipientStatus } from '@chalkpost/contract';
import type { Sql } from '@chalkpost/database';
import type { Fault } from '@chalkpost/mail';
import {
  allOf,
  among,
  anyOf,
  caseWhen,
  compare,
  findRows,
  inScope,
  is,
  isNot,
  isNotNull,
  literal,
  not,
  notNull,
  page,
  refs,
  sortableTime,
  when,
  type Page,
  type Paging,
  type SqlValue,
} from '@chalkpost/projections';
import type { PersonRef } from '@chalkpost/roster';
import { NotFound, type Access } from '@chalkpost/rules';
import { sql, type Expression } from 'kysely';
import { isWorkOf } from '../groups/group-work';
import { placeInGroup, type PlaceInGroup } from '../groups/place-in-group';
import { matchesWork, type WorkFilter } from '../hand-ins/work-filter';
import { isHeldRecipient } from '../holds/held';
import { allowedForRecipient, type RecipientAction } from '../instances/allowed-actions.rules';
import type { Review } from '../instances/instance-events.rules';
import { requireOwnHomework } from '../instances/ownership';
import { marksOf, type MarkSheet, type QuestionMarks } from '../marking/mark-sheet.rules';
import { findGroupMarks } from '../marking/mark-tables';
import { sheetOf } from '../marking/marking-lookups';
import { homeworkReads, type InstanceRef, type RecipientRef } from '../read-schema';
import type { ReminderTerms } from '../reminders/reminder-schedule.rules';
import { feedbackFailed, homeworkFailed, notYetOver, settledDeliveryOf } from './recipient-conditions';
import { nextReminderAt } from './recipient-counts';
import { recipientStatus, shownDelivery, type StatusFacts } from './status.rules';

export const noMailReasons = ['unsubscribed', 'archived', 'deleted'] as const;
export type NoMailReason = (typeof noMailReasons)[number];

export function noMailReasonOf(p: PersonRef): SqlValue<NoMailReason | null> {
  return caseWhen(isNotNull(p.deletedAt))
    .then(literal('deleted'))
    .when(isNotNull(p.archivedAt))
    .then(literal('archived'))
    .when(p.unsubscribed)
    .then(literal('unsubscribed'))
    .end();
}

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
  maxScore: number | null;
  marksHeld: boolean;
  marks: QuestionMarks;
  /** Only in the list of one group's part. */
  inGroup?: PlaceInGroup;
  allowedActions: RecipientAction[];
}

type Row = Omit<RecipientView, 'status' | 'nextReminderAt' | 'allowedActions' | 'marks'> &
  Pick<StatusFacts, 'progress' | 'expectsWork'> &
  ReminderTerms & {
    unsubscribed: boolean;
    toldAt: Date | null;
    instanceCanceled: boolean;
    sheet: MarkSheet | null;
  };

export interface RecipientFilter extends Paging {
  instanceId: string;
  personId?: string;
  groupId?: string;
  undelivered?: boolean;
}

export async function listRecipients(
  db: Sql,
  access: Access,
  { instanceId, personId, groupId, undelivered, ...paging }: RecipientFilter,
  now: number,
): Promise<Page<RecipientView>> {
  await requireOwnHomework(db, access, { instanceId, personId, groupId });
  const query = recipientsOf(access)
    .$if(groupId !== undefined, (rows) =>
      rows.select((eb) => placeInGroup(groupId ?? '', refs(eb).r).as('inGroup')),
    )
    .where('r.instanceId', '=', instanceId)
    .where((eb) => {
      const { r } = refs(eb);
      return allOf(
        when(personId, (id) => compare(r.personId, '=', id)),
        when(groupId, (id) => isWorkOf(id, r)),
        when(undelivered, () => anyOf(homeworkFailed(r), feedbackFailed(r))),
      );
    });
  const { items, nextCursor } = await page(db, query, ['p.sortKey', 'asc'], paging);
  return { items: await toViews(db, items, now), nextCursor };
}

export async function findRecipients(
  db: Sql,
  access: Access,
  personId: string,
  instanceIds: string[],
  now: number,
): Promise<RecipientView[]> {
  const query = recipientsOf(access)
    .where('r.personId', '=', personId)
    .where((eb) => among(eb.ref('r.instanceId'), instanceIds));
  return toViews(db, await findRows(db, query), now);
}

function byDueTime({ r, i, p }: { r: RecipientRef; i: InstanceRef; p: PersonRef }): Expression<string> {
  return sql`(${sortableTime(r.dueDate)} || ${i.id} || ${p.sortKey})`;
}

export type OwedFilter = Paging & WorkFilter & { missed?: boolean };

/** Work that is still to come, across instances, with what is due first at the top. */
export async function listOwed(
  db: Sql,
  access: Access,
  { missed = false, ...filter }: OwedFilter,
  now: number,
): Promise<Page<RecipientView>> {
  await requireOwnHomework(db, access, filter);
  const query = recipientsOf(access).where((eb) => {
    const { r } = refs(eb);
    return allOf(
      is(r.progress, 'open'),
      r.expectsWork,
      missed ? not(notYetOver(r, now)) : notYetOver(r, now),
      matchesWork(refs(eb), filter),
    );
  });
  const { items, nextCursor } = await page(db, query, [byDueTime, missed ? 'desc' : 'asc'], filter);
  return { items: await toViews(db, items, now), nextCursor };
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
  await requireOwnHomework(db, access, { instanceId });
  const query = homeworkReads
    .selectFrom('reads.recipients as r')
    .innerJoin('reads.people as p', 'p.id', 'r.personId')
    .select(['r.personId', 'p.fullName', 'p.linkGeneration'])
    .where((eb) => inScope(access, refs(eb).r))
    .where('r.instanceId', '=', instanceId)
    .where('p.deletedAt', 'is', null)
    .where((eb) => (personId ? eb('r.personId', '=', personId) : isNot(eb.ref('r.progress'), 'canceled')));
  const found = await page(db, query, ['p.sortKey', 'asc'], paging);
  if (personId && found.items.length === 0) throw new NotFound('Recipient');
  return found;
}

const recipientRows = homeworkReads
  .selectFrom('reads.recipients as r')
  .innerJoin('reads.people as p', 'p.id', 'r.personId')
  .innerJoin('reads.instances as i', 'i.id', 'r.instanceId')
  .select((eb) => ['r.instanceId', 'i.assignmentId', notNull(eb.ref('i.title')).as('title')])
  .select([
    'r.personId',
    'p.fullName',
    'p.email',
    'p.unsubscribed',
    'r.progress',
    'r.expectsWork',
    'r.dueDate',
  ])
  .select((eb) => settledDeliveryOf(refs(eb).r).as('delivery'))
  .select(['r.deliveryDetail', 'r.deliveryFault', 'r.feedbackFault', 'r.feedbackDetail'])
  .select((eb) => shownSentAt(refs(eb).r).as('sentAt'))
  .select(['r.toldAt', 'r.remindedAt as lastReminderSent', 'r.submittedAt', 'r.late', 'r.onTimeAt'])
  .select((eb) => noMailReasonOf(refs(eb).p).as('noMailReason'))
  .select(['r.feedback', 'r.score', 'r.reviewedAt', 'r.redo', 'r.maxScore', 'r.marksHeld'])
  .select((eb) => sheetOf(refs(eb).r).as('sheet'))
  .select((eb) => isHeldRecipient(refs(eb).r).as('held'))
  .select(['i.canceled as instanceCanceled', 'i.timeZone', 'i.remindersEnabled', 'i.reminderFrequencyDays']);

function recipientsOf(access: Access): typeof recipientRows {
  return recipientRows.where((eb) => inScope(access, refs(eb).r));
}

function shownSentAt(r: RecipientRef): SqlValue<Date | null> {
  return caseWhen(is(settledDeliveryOf(r), 'sent'))
    .then(r.formerlySentAt)
    .else(r.sentAt)
    .end();
}

async function toViews(db: Sql, rows: Row[], now: number): Promise<RecipientView[]> {
  const groupMarksOf = await findGroupMarks(
    db,
    rows.flatMap(({ sheet, instanceId }) => (sheet ? instanceId : [])),
  );
  return rows.map(({ sheet, ...row }) => ({
    ...toView(row, now),
    marks: marksOf(sheet, groupMarksOf(row.instanceId)),
  }));
}

function toView(row: Omit<Row, 'sheet'>, now: number): Omit<RecipientView, 'marks'> {
  const { progress, expectsWork, unsubscribed, toldAt, instanceCanceled, ...rest } = row;
  const { timeZone, remindersEnabled, reminderFrequencyDays, ...view } = rest;
  const state = { progress, expectsWork, delivery: view.delivery, dueAt: view.dueDate.getTime() };
  const reminderAt = nextReminderAt(
    { timeZone, remindersEnabled, reminderFrequencyDays },
    {
      ...state,
      takesNoMail: unsubscribed || view.noMailReason === 'archived',
      sentAt: view.sentAt?.getTime() ?? null,
      toldAt: toldAt?.getTime() ?? null,
    },
    now,
  );
  const facts = {
    ...state,
    held: view.held,
    takesMail: view.noMailReason === null,
    hasHandIn: view.submittedAt !== null,
    instanceCanceled,
  };
  return {
    ...view,
    allowedActions: allowedForRecipient(facts, now),
    delivery: shownDelivery(state, unsubscribed),
    status: recipientStatus(state, now),
    nextReminderAt: reminderAt === null ? null : new Date(reminderAt),
  };
}
