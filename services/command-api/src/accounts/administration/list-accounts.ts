import { isSuspendedIn } from '@chalkpost/accounts';
import type { Sql } from '@chalkpost/database';
import { homeworkReads } from '@chalkpost/homework';
import { countAll, countWhere, findRows, timeAt } from '@chalkpost/projections';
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
  const query = homeworkReads
    .selectFrom('reads.mails')
    .select((eb) => [
      'teacher',
      countWhere(eb('at', '>', timeAt(now - DAY))).as('lastDay'),
      countAll.as('lastMonth'),
    ])
    .where('at', '>', timeAt(now - 30 * DAY))
    .where('outcome', 'in', ['sent', 'kept', 'bounced'])
    .groupBy('teacher');
  return new Map((await findRows(db, query)).map(({ teacher, ...use }) => [teacher, use]));
}
