import type { Migration, Sql } from '@chalkpost/database';
import { sql } from 'kysely';

/** Apart from the sign-in tables, since the notifier reads these too. */
export const accountMigrations: Migration[] = [
  {
    name: 'suspensions-and-mail-counts',
    statements: [
      `create table suspensions (teacher uuid primary key, suspended_at timestamptz not null)`,
      `create table mail_counts (
        teacher uuid primary key, day integer not null, count integer not null,
        notified boolean not null default false, notifying_since bigint
      )`,
    ],
  },
];

export async function forgetAccount(db: Sql, teacher: string): Promise<void> {
  await sql`delete from suspensions where teacher = ${teacher}`.execute(db);
  await sql`delete from mail_counts where teacher = ${teacher}`.execute(db);
}
