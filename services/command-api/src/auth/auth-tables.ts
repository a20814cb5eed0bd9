import type { Migration } from '@chalkpost/database';

/** better-auth's schema, written out so that it changes only by a migration of ours. */
export const authTables: Migration[] = [
  {
    name: 'auth',
    statements: [
      `create table auth_users (
        id uuid primary key, name text not null, email text not null unique, email_verified boolean not null,
        image text, time_zone text, created_at timestamptz not null, updated_at timestamptz not null
      )`,
      `create table auth_sessions (
        id uuid primary key, user_id uuid not null references auth_users on delete cascade,
        token text not null unique, ip_address text, user_agent text,
        expires_at timestamptz not null, created_at timestamptz not null, updated_at timestamptz not null
      )`,
      `create index on auth_sessions (user_id)`,
      `create table auth_accounts (
        id uuid primary key, user_id uuid not null references auth_users on delete cascade,
        provider_id text not null, account_id text not null, password text, scope text,
        access_token text, refresh_token text, id_token text,
        access_token_expires_at timestamptz, refresh_token_expires_at timestamptz,
        created_at timestamptz not null, updated_at timestamptz not null
      )`,
      `create index on auth_accounts (user_id)`,
      `create table auth_verifications (
        id text primary key, identifier text not null, value text not null,
        expires_at timestamptz not null, created_at timestamptz not null, updated_at timestamptz not null
      )`,
      `create index on auth_verifications (identifier)`,
      `create table auth_rate_limits (
        id uuid primary key, key text not null unique, count integer not null, last_request bigint not null
      )`,
    ],
  },
];
