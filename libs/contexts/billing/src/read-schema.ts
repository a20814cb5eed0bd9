import { queriesOver, type TablesOf } from '@chalkpost/projections';
import type { SchedulesTables } from '@chalkpost/schedules';
import { billingStateTable } from './subscriptions/billing-table';

/** The read tables that this context may query: its own, and those of lower contexts. */
export interface BillingTables extends SchedulesTables, TablesOf<typeof billingStateTable> {}

export const billingReads = queriesOver<BillingTables>();
