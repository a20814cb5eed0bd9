import { randomBytes, randomUUID } from 'node:crypto';
import type { Sql } from '@chalkpost/database';
import type { BetterAuthPlugin, User } from 'better-auth';
import { createAuthEndpoint, sessionMiddleware } from 'better-auth/api';
import { setSessionCookie } from 'better-auth/cookies';
import { sql } from 'kysely';
import { z } from 'zod';
import type { AuthDependencies } from '../auth-dependencies';
import { cancelMailedLinks } from '../mail/mailed-links';
import { endOtherSessions } from '../sessions/devices';
import { unlinkForeignIdentities } from '../sso/identities';
import { resetGuessCounts } from './password-guessing';
import { refuseBadLength } from './password-length';
import { proveOwnership } from './prove-ownership';
import { requestRevocation } from './revocations';

const body = z.object({ currentPassword: z.string().optional(), newPassword: z.string() });

/**
 * Replaces better-auth's route, which lets the caller choose whether other sessions end. That would break the
 * guarantee that a change of password signs every other device out.
 */
export function changePasswordPlugin({ db, clock, mail, hooks }: AuthDependencies): BetterAuthPlugin {
  const changePassword = createAuthEndpoint(
    '/change-password',
    { method: 'POST', body, use: [sessionMiddleware] },
    async (ctx) => {
      const { session, user } = ctx.context.session;
      refuseBadLength(ctx.body.newPassword);
      await proveOwnership(ctx, session, ctx.body.currentPassword, clock);
      const hash = await ctx.context.password.hash(ctx.body.newPassword);
      // Somebody may hold a copy of this very cookie. The session keeps its id, and so its push subscription.
      const token = randomBytes(24).toString('base64url');

      const ended = await db.transaction().execute(async (transaction) => {
        await storePassword(transaction, user.id, hash, new Date(clock.now()));
        await cancelMailedLinks(transaction, user.id);
        await sql`update auth_sessions set token = ${token} where id = ${session.id}`.execute(transaction);
        return endOtherSessions(transaction, session);
      });
      await setSessionCookie(ctx, { session: { ...session, token }, user });
      await mail.passwordChanged(user);
      for (const other of ended) await hooks.sessionEnded(other);
      return { status: true };
    },
  );
  return { id: 'changing-password', endpoints: { changePassword } };
}

/** A reset is how an owner takes an account back, so nothing that an intruder has set up may outlast it. */
export async function afterPasswordReset(dependencies: AuthDependencies, user: User): Promise<void> {
  const { id, email } = user;
  await dependencies.db.transaction().execute(async (transaction) => {
    // The reset link reached them, which is all that confirming proves.
    await sql`update auth_users set email_verified = true where id = ${id}`.execute(transaction);
    await sql`delete from auth_api_keys where reference_id = ${id}`.execute(transaction);
    await unlinkForeignIdentities(transaction, id, email);
    await cancelMailedLinks(transaction, id);
    await requestRevocation(transaction, id);
  });
  await resetGuessCounts(dependencies, email);
  // For an address that was unconfirmed, this was the end of signing up.
  if (user.emailVerified) await dependencies.mail.passwordWasReset(user);
  await dependencies.revocations.tryToFinish(id);
}

/** Someone who has only used single sign-on has no row yet. The lock keeps two requests from each making one. */
async function storePassword(transaction: Sql, userId: string, hash: string, now: Date): Promise<void> {
  await sql`select from auth_users where id = ${userId} for update`.execute(transaction);
  const { rows } = await sql`
    update auth_accounts set password = ${hash}, updated_at = ${now}
    where user_id = ${userId} and provider_id = 'credential' returning id`.execute(transaction);
  if (rows.length > 0) return;
  await sql`
    insert into auth_accounts (id, user_id, provider_id, account_id, password, created_at, updated_at)
    values (${randomUUID()}, ${userId}, 'credential', ${userId}, ${hash}, ${now}, ${now})`.execute(
    transaction,
  );
}
