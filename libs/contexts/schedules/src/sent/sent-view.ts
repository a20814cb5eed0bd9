import { isActive, type InstanceStatus, type SentState } from '@chalkpost/contract';
import type { Sql } from '@chalkpost/database';
import {
  allowedForInstance,
  countRecipients,
  instanceStatus,
  type AssignmentType,
  type ChosenPeople,
  type Counts,
} from '@chalkpost/homework';
import type { Access } from '@chalkpost/rules';
import { UNDATED } from './coming-step-table';
import type { Bucket } from './recount';
import type { PartRow } from './sent-audience';
import { findInstanceRows, findStepRows } from './sent-rows';
import type { SentSubjects } from './narrowing';

export const sentActions = [
  'send-again',
  'keep',
  'send-now',
  'reschedule',
  'remind',
  'extend',
  'cancel',
] as const;
export type SentAction = (typeof sentActions)[number];

export interface PartView extends Pick<Counts, 'assignedCount' | 'submittedCount' | 'toReviewCount'> {
  id: string;
  name: string;
}

export interface SendingView extends Counts {
  id: string;
  assignmentId: string;
  runId: string | null;
  step: number | null;
  title: string;
  type: AssignmentType;
  state: SentState;
  status: InstanceStatus;
  held: boolean;
  paused: boolean;
  person: { id: string; fullName: string } | null;
  people: ChosenPeople | null;
  groups: PartView[];
  groupCount: number;
  sendAt: Date | null;
  sentAt: Date | null;
  dueDate: Date | null;
  allowedActions: SentAction[];
}

type InstanceRow = Awaited<ReturnType<typeof findInstanceRows>>[number];
type StepRow = Awaited<ReturnType<typeof findStepRows>>[number];

/** By id. With a group or a person, the state and the counts are those of their part. */
export async function findSendings(
  db: Sql,
  access: Access,
  ids: string[],
  { groupId, personId }: SentSubjects,
  now: number,
): Promise<Map<string, SendingView>> {
  if (ids.length === 0) return new Map();
  const values = { access, ids, groupId, personId };
  // Steps are read first, so one that is sent meanwhile is found twice rather than never.
  const steps = (await findStepRows(db, values)).map((row) => viewOfStep(row, now));
  const instances = (await findInstanceRows(db, values)).map((row) => viewOfInstance(row, now));
  return new Map([...steps, ...instances].map((view) => [view.id, view]));
}

function viewOfStep({ parts, leavesAt, dueDate, ...step }: StepRow, now: number): SendingView {
  return {
    ...step,
    people: null,
    state: 'coming',
    status: 'pending',
    groups: parts.map((part) => viewOfPart(part, now)),
    sendAt: leavesAt,
    sentAt: null,
    dueDate: dueDate.toISOString() === UNDATED ? null : dueDate,
    ...countRecipients([], now),
    allowedActions: [],
  };
}

function viewOfInstance(row: InstanceRow, now: number): SendingView {
  const { id, assignmentId, runId, title, type, person, groupCount, sentAt, dueDate, buckets } = row;
  const status = statusOf(row, buckets, now);
  return {
    ...{ id, assignmentId, runId, title, type, person, groupCount, sentAt, dueDate, status },
    people: row.people,
    step: null,
    state: stateOf(row, status),
    held: row.isHeldUnsent || buckets.some(({ held }) => held),
    paused: false,
    groups: row.parts.map((part) => viewOfPart(part, now)),
    sendAt: row.leavesAt,
    ...countRecipients(buckets, now),
    allowedActions: actionsFor(row, now),
  };
}

function viewOfPart({ id, name, buckets }: PartRow, now: number): PartView {
  const { assignedCount, submittedCount, toReviewCount } = countRecipients(buckets ?? [], now);
  return { id, name, assignedCount, submittedCount, toReviewCount };
}

/** A group that was empty when the instance was sent has no part in it, and so nothing on its way. */
function statusOf({ canceled, waiting }: InstanceRow, buckets: Bucket[], now: number): InstanceStatus {
  return instanceStatus(buckets, canceled || !waiting, now);
}

/** As `recount` stages it. Someone who handed in before it was canceled has done it all the same. */
function stateOf({ waiting, canceled, buckets, isOwn }: InstanceRow, status: InstanceStatus): SentState {
  if (waiting) return 'coming';
  if (status === 'canceled') return 'canceled';
  if (buckets.every(({ progress, held }) => held || progress === 'canceled')) return 'coming';
  if (isActive({ status })) return 'open';
  return canceled && !isOwn && status === 'completed' ? 'canceled' : 'past';
}

/** They act on the whole sending, whichever part is shown. */
function actionsFor(row: InstanceRow, now: number): SentAction[] {
  const { canceled, waiting, allBuckets, deletedAt } = row;
  const facts = {
    status: statusOf(row, allBuckets, now),
    canceled,
    waiting,
    scheduled: row.scheduledSendDate !== null,
    dueAt: row.sharedDueDate.getTime(),
    held: row.isHeldUnsent,
    recipients: allBuckets.map((bucket) => ({ ...bucket, takesMail: row.takesReminders })),
  };
  const allowed = new Set<string>(allowedForInstance(facts, now));
  if (!deletedAt) allowed.add('send-again');
  if (!deletedAt && !row.isReusable) allowed.add('keep');
  return sentActions.filter((action) => allowed.has(action));
}
