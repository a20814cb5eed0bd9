import { accountMigrations } from '@chalkpost/accounts';
import type { PrimaryTables } from '@chalkpost/backup';
import { commandApiMigrations } from '@chalkpost/command-api';
import { storageMigrations } from '@chalkpost/homework';
import { eventStoreMigrations, hostMigrations } from '@chalkpost/host';
import { integrityMigrations } from '@chalkpost/integrity';
import { oauthMigrations } from '@chalkpost/oauth';

/** What a backup holds, beside the log and the files. A name stays here even if a migration drops its table. */
export const primaryTables: PrimaryTables[] = [
  { owner: 'platform', migrations: hostMigrations, tables: ['installation'] },
  { owner: 'event-store', migrations: eventStoreMigrations, tables: ['keys'] },
  { owner: 'storage', migrations: storageMigrations, tables: ['drafts'] },
  { owner: 'accounts', migrations: accountMigrations, tables: ['suspensions'] },
  { owner: 'oauth', migrations: oauthMigrations, tables: ['mail_grant'] },
  { owner: 'integrity', migrations: integrityMigrations, tables: [] },
  {
    owner: 'command-api',
    migrations: commandApiMigrations,
    tables: [
      'auth_users',
      'auth_sessions',
      'auth_accounts',
      'auth_verifications',
      'auth_rate_limits',
      'auth_address_requests',
      'auth_address_changes',
      'auth_api_keys',
      'auth_signing_keys',
      'auth_factors',
      'auth_backup_codes',
      'auth_invitations',
      'auth_revocations',
      'customer_address_updates',
    ],
  },
];

/** Every other table outside the read tables, and why its rows need no copy. A test fails on one that is in neither list. */
export const tablesLeftOut: Record<string, string> = {
  events: 'It is copied as the log, which may be in another store',
  migrations: 'The manifest names them',
  restore: 'Each restore writes its own, and holds all that an earlier one held',
  notifier_checkpoint: 'Positions belong to one store',
  relay_checkpoint: 'Positions belong to one store',
  seen_checkpoint: 'Positions belong to one store',
  due_work: 'It is planned again from the log',
  crashes: 'It is about the tasks of due_work',
  clock_watch: 'It is about the times in due_work',
  inbox_cursor: 'It could pass over replies that came after the head. Without it they are read again',
  mail_counts: 'It counts only the current day',
  storage_use: 'It is counted again from the file store',
  storage_counts: 'Without it, each account is counted again',
  storage_claims: 'It only holds uploads that are under way',
  log_damage: 'It is about this copy of the log',
  file_store: 'A restore may go into another store',
  mail_trouble: 'The next login or message finds it again',
  mail_pace: 'It only spaces the next message',
};
