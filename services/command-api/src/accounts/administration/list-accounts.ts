import { isSuspendedIn } from '@chalkpost/accounts';
import type { Sql } from '@chalkpost/database';
import { DAY } from '@chalkpost/rules';
import { sql } from 'kysely';

export interface AccountRow {
  id: string;
  email: string;
  confirmed: boolean;
  suspended: boolean;
  createdAt: Date;
}

export interface MailUse {
  lastDay: number;
  lastMonth: number;
}

const accounts = sql`
  select id, email, email_verified as confirmed, ${isSuspendedIn('auth_users.id')} as suspended, created_at
  from auth_users`;

export async function listAccounts(db: Sql): Promise<AccountRow[]> {
  return (await sql<AccountRow>`${accounts} order by email`.execute(db)).rows;
}

export async function findAccount(db: Sql, address: string): Promise<AccountRow | undefined> {
  return (await sql<AccountRow>`${accounts} where email = ${address.toLowerCase()}`.execute(db)).rows[0];
}

export async function listOpenInvitations(
  db: Sql,
  now: number,
): Promise<{ email: string; expiresAt: Date }[]> {
  const { rows } = await sql<{ email: string; expiresAt: Date }>`
    select email, expires_at from auth_invitations
    where email is not null and not used and expires_at > ${new Date(now)} order by email`.execute(db);
  return rows;
}

/** By account, the messages to students and guardians that were sent in the last 24 hours and 30 days. */
export async function mailUseByAccount(db: Sql, now: number): Promise<Map<string, MailUse>> {
  const { rows } = await sql<MailUse & { teacher: string }>`
    select teacher, count(*) filter (where at > ${new Date(now - DAY)}) as last_day, count(*) as last_month
    from reads.mails where at > ${new Date(now - 30 * DAY)} and outcome in ('sent', 'kept', 'bounced')
    group by teacher`.execute(db);
  return new Map(rows.map(({ teacher, ...use }) => [teacher, use]));
}
