import type { Sql } from '@chalkpost/database';
import type { Auth, User } from 'better-auth';
import { sql } from 'kysely';
import type { AccountMail } from '../mail/account-mail';

type SignUp = Partial<Record<'name' | 'timeZone' | 'password' | 'callbackURL', string>>;

/**
 * Somebody signs up with an address that is taken. The response is the same as for a new one, so only
 * the mail tells. While the address is unconfirmed we cannot know which of two passwords is its
 * owner's, so neither counts, and the owner chooses one by a link. The name and the zone are the newer ones.
 */
export async function handleRepeatedSignUp(
  auth: Auth,
  db: Sql,
  mail: AccountMail,
  user: User,
  request?: Request,
): Promise<void> {
  const { id, email } = user;
  if (user.emailVerified) return mail.alreadySignedUp(user);

  const { name, timeZone, password = '', callbackURL } = ((await request?.json()) ?? {}) as SignUp;
  await sql`
    update auth_users set name = coalesce(${name ?? null}, name), time_zone = coalesce(${timeZone ?? null}, time_zone)
    where id = ${id} and not email_verified`.execute(db);
  const { rows } = await sql<{ password: string | null }>`
    select password from auth_accounts where user_id = ${id} and provider_id = 'credential'`.execute(db);
  const hash = rows[0]?.password;
  if (hash && (await (await auth.$context).password.verify({ hash, password }))) {
    await auth.api.sendVerificationEmail({ body: { email, callbackURL } });
    return;
  }
  await sql`update auth_accounts set password = null where user_id = ${id}`.execute(db);
  await auth.api.requestPasswordReset({ body: { email, redirectTo: '/auth?tab=reset' } });
}
