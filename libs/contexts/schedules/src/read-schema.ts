import type { HomeworkTables } from '@chalkpost/homework';
import { queriesOver, type RowRef, type TablesOf } from '@chalkpost/projections';
import { dueRevisionTable } from './calendar/due-revision-table';
import { planTable } from './plans/plan-table';
import { runStepTable, runTable, stepDecisionTable } from './runs/run-tables';
import { comingStepTable } from './sent/coming-step-table';
import { sendingTable } from './sent/sending-table';

type OwnTables = TablesOf<
  | typeof comingStepTable
  | typeof dueRevisionTable
  | typeof planTable
  | typeof runStepTable
  | typeof runTable
  | typeof sendingTable
  | typeof stepDecisionTable
>;

/** The read tables that this context may query: its own, and those of lower contexts. */
export interface SchedulesTables extends HomeworkTables, OwnTables {}

export const schedulesReads = queriesOver<SchedulesTables>();

export type RunRef = RowRef<SchedulesTables['reads.runs']>;
export type StepRef = RowRef<SchedulesTables['reads.runSteps']>;
