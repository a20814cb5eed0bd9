import type { AccountsTables } from '@chalkpost/accounts';
import { queriesOver, type RowRef, type TablesOf } from '@chalkpost/projections';
import { enrolmentTable } from './groups/enrolment-table';
import { groupTable, membershipTable } from './groups/group-tables';
import { personTable } from './people/person-table';

type OwnTables = TablesOf<
  typeof enrolmentTable | typeof groupTable | typeof membershipTable | typeof personTable
>;

/** The read tables that this context may query: its own, and those of lower contexts. */
export interface RosterTables extends AccountsTables, OwnTables {}

export const rosterReads = queriesOver<RosterTables>();

export type PersonRef = RowRef<RosterTables['reads.people']>;
