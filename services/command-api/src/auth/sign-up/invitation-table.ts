import type { Migration } from '@chalkpost/database';

export const invitationTable: Migration = {
  name: 'auth-invitations',
  statements: [
    // The id is the token's hash. The first link names no address until it is used.
    `create table auth_invitations (
      id text primary key, email text, used boolean not null, expires_at timestamptz not null
    )`,
  ],
};
