import type { Migration } from '@chalkpost/database';

export const identityColumns: Migration = {
  name: 'auth-sso',
  statements: [
    `alter table auth_accounts add column label text, add column verified_email text`,
    `create unique index on auth_accounts (provider_id, account_id)`,
  ],
};
