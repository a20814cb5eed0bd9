import { isSuspendedIn } from '@chalkpost/accounts';
import type { Sql } from '@chalkpost/database';
import type { Auth, BetterAuthPlugin } from 'better-auth';
import { jwt } from 'better-auth/plugins/jwt';
import { sql } from 'kysely';

interface Verifier {
  verifyJWT(request: { body: { token: string } }): Promise<{ payload: { sid?: string } | null }>;
}

/** JWTs, whose issuer and audience are the public address. */
export function accessTokens(): BetterAuthPlugin {
  return jwt({
    jwt: {
      expirationTime: '15m',
      definePayload: ({ user, session }) => ({ email: user.email, sid: session.id }),
    },
    // Otherwise one would be signed for every request that has a cookie.
    disableSettingJwtHeader: true,
    schema: { jwks: { modelName: 'authSigningKeys' } },
  });
}

/** A token ends with the session that asked for it, so signing a device out leaves it nothing. */
export async function ownerOfToken(
  auth: Auth,
  db: Sql,
  token: string,
  now: number,
): Promise<string | undefined> {
  const { payload } = await (auth.api as unknown as Verifier).verifyJWT({ body: { token } });
  // Asked for a refused token too: better-auth also refuses when the database is unavailable, and this then says so.
  const { rows } = await sql<{ userId: string }>`
    select user_id from auth_sessions
    where id = ${payload?.sid ?? null} and expires_at > ${new Date(now)} and not ${isSuspendedIn('user_id')}`.execute(
    db,
  );
  return rows[0]?.userId;
}
