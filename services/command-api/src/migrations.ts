import type { Migration } from '@chalkpost/database';
import { authTables } from './auth/auth-tables';
import { invitationTable } from './auth/invitation-table';
import { revocationTable } from './auth/revocation-table';
import { factorTables } from './auth/second-factor/factor-tables';
import { identityColumns } from './auth/sso/identity-columns';

export const commandApiMigrations: Migration[] = [
  ...authTables,
  factorTables,
  identityColumns,
  invitationTable,
  revocationTable,
];
