import type { BillingTables } from '@chalkpost/billing';
import { queriesOver, type RowRef, type TablesOf } from '@chalkpost/projections';
import { activityTable } from './activity/activity-table';
import { auditorLinkTable } from './auditors/auditor-link-table';
import { historyTable, mentionTable } from './history/history-tables';

type OwnTables = TablesOf<
  typeof activityTable | typeof auditorLinkTable | typeof historyTable | typeof mentionTable
>;

/** The read tables that this context may query: its own, and those of lower contexts. */
export interface AuditTables extends BillingTables, OwnTables {}

export const auditReads = queriesOver<AuditTables>();

export type ActivityRef = RowRef<AuditTables['reads.activity']>;
