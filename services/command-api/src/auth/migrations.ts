import type { Migration } from '@chalkpost/database';
import { authTables } from './auth-tables';
import { revocationTable } from './passwords/revocation-table';
import { factorTables } from './second-factor/factor-tables';
import { invitationTable } from './sign-up/invitation-table';
import { identityColumns } from './sso/identity-columns';

export const commandApiMigrations: Migration[] = [
  ...authTables,
  factorTables,
  identityColumns,
  invitationTable,
  revocationTable,
];
