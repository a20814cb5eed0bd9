import type { Migration } from '@chalkpost/database';

export const factorTables: Migration = {
  name: 'auth-second-factor',
  statements: [
    `create table auth_factors (
      user_id uuid references auth_users on delete cascade, method text,
      secret text not null, last_step integer not null, primary key (user_id, method)
    )`,
    `create table auth_backup_codes (
      user_id uuid references auth_users on delete cascade, digest text, primary key (user_id, digest)
    )`,
  ],
};
