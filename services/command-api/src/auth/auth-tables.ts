import type { Migration } from '@chalkpost/database';

/** better-auth's schema and our additions, written out so that they change only by a migration of ours. */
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
      `create table auth_rate_limits (key text primary key, count integer not null, ends_at bigint not null)`,
      `create table auth_address_requests (
        user_id uuid primary key references auth_users on delete cascade,
        email text not null, token_hash text not null, expires_at bigint not null
      )`,
      `create table auth_address_changes (
        id uuid primary key, user_id uuid not null references auth_users on delete cascade, former_email text not null
      )`,
      `create table customer_address_updates (
        id uuid primary key, teacher uuid not null references auth_users on delete cascade
      )`,
      `create table auth_api_keys (
        id text primary key, reference_id uuid not null references auth_users on delete cascade,
        config_id text not null, name text, start text, prefix text, key text not null unique, enabled boolean,
        refill_interval integer, refill_amount integer, last_refill_at timestamptz, remaining integer,
        rate_limit_enabled boolean, rate_limit_time_window integer, rate_limit_max integer, request_count integer,
        permissions text, metadata text, last_request timestamptz,
        expires_at timestamptz, created_at timestamptz not null, updated_at timestamptz not null
      )`,
      `create index on auth_api_keys (reference_id)`,
      `create table auth_signing_keys (
        id text primary key, public_key text not null, private_key text not null, alg text, crv text,
        expires_at timestamptz, created_at timestamptz not null
      )`,
    ],
  },
];
