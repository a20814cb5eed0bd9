import { queriesOver, type RowRef, type TablesOf } from '@chalkpost/projections';
import type { RosterTables } from '@chalkpost/roster';
import { assignmentTable } from './assignments/assignment-table';
import { fileTable } from './files/file-table';
import { attemptEventTable } from './hand-ins/attempt-table';
import { submissionTable } from './hand-ins/submission-table';
import {
  audienceTable,
  instanceGroupTable,
  instancePersonTable,
  instanceTable,
} from './instances/instance-tables';
import { mailTable } from './mail/mail-table';
import { groupMarkTable, markSheetTable } from './marking/mark-tables';
import { unseenHandInTable } from './notifications/unseen-hand-in-table';
import { recipientTable } from './recipients/recipient-table';
import { workSumTable } from './recipients/work-sums';
import { replyTable } from './replies/reply-table';

type OwnTables = TablesOf<
  | typeof assignmentTable
  | typeof attemptEventTable
  | typeof audienceTable
  | typeof fileTable
  | typeof instanceGroupTable
  | typeof instancePersonTable
  | typeof instanceTable
  | typeof groupMarkTable
  | typeof markSheetTable
  | typeof mailTable
  | typeof recipientTable
  | typeof replyTable
  | typeof submissionTable
  | typeof unseenHandInTable
  | typeof workSumTable
>;

/** The read tables that this context may query: its own, and those of lower contexts. */
export interface HomeworkTables extends RosterTables, OwnTables {}

export const homeworkReads = queriesOver<HomeworkTables>();

export type AssignmentRef = RowRef<HomeworkTables['reads.assignments']>;
export type InstanceRef = RowRef<HomeworkTables['reads.instances']>;
export type RecipientRef = RowRef<HomeworkTables['reads.recipients']>;
