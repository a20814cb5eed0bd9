import type { Migration } from '@chalkpost/database';

export const revocationTable: Migration = {
  name: 'auth-revocations',
  statements: [
    `create table auth_revocations (
      id uuid primary key, user_id uuid not null references auth_users on delete cascade
    )`,
  ],
};
