import { apiKey, defaultKeyHasher } from '@better-auth/api-key';
import type { Sql } from '@chalkpost/database';
import { limits } from '@chalkpost/domain';
import type { BetterAuthPlugin } from 'better-auth';
import { APIError, createAuthMiddleware, getSessionFromCtx, isAPIError } from 'better-auth/api';
import { sql } from 'kysely';
import { z } from 'zod';
import type { AuthParts } from './auth-parts';
import { ACTIVITY_STEP } from './devices';
import { refusal } from './refusals';

/** Tells a key from a JWT, and lets a secret scanner find one that has leaked. */
export const KEY_PREFIX = 'chalkpost_';

const MOST_KEYS = 50;
const DAY = 24 * 60 * 60;
const NAME = `A key needs a name of at most ${limits.name} characters`;
const EXPIRY = 'expiresIn must be from a day to a year, in seconds';

const newKey = z.strictObject({
  name: z.string(NAME).max(limits.name, NAME).regex(/\S/, NAME),
  expiresIn: z
    .number(EXPIRY)
    .min(DAY, EXPIRY)
    .max(365 * DAY, EXPIRY)
    .nullish(),
});

export function apiKeys(parts: AuthParts): BetterAuthPlugin[] {
  const keys = apiKey({
    defaultPrefix: KEY_PREFIX,
    maximumNameLength: limits.name,
    startingCharactersConfig: { charactersLength: KEY_PREFIX.length + 4 },
    // The default is 10 requests a day.
    rateLimit: { enabled: false },
    // Otherwise a key would pass for a session on every route, and could change the password or make more keys.
    enableSessionForAPIKeys: false,
    schema: { apikey: { modelName: 'authApiKeys' } },
  });
  return [keys, keyRules(parts)];
}

/** The plugin's own check writes twice at each request, and reports a database that is away as a wrong key. */
export async function ownerOfKey(db: Sql, key: string, now: number): Promise<string | undefined> {
  const { rows } = await sql<{ id: string; referenceId: string; isNoted: boolean | null }>`
    select id, reference_id, last_request > ${new Date(now - ACTIVITY_STEP)} as is_noted from auth_api_keys
    where key = ${await defaultKeyHasher(key)} and (expires_at is null or expires_at > ${new Date(now)})`.execute(
    db,
  );
  const [found] = rows;
  if (found && !found.isNoted)
    await sql`update auth_api_keys set last_request = ${new Date(now)} where id = ${found.id}`.execute(db);
  return found?.referenceId;
}

function keyRules({ db, mail }: AuthParts): BetterAuthPlugin {
  const checkNewKey = createAuthMiddleware(async (ctx) => {
    const session = await getSessionFromCtx(ctx);
    if (!session) throw new APIError('UNAUTHORIZED', { code: 'UNAUTHORIZED', message: 'Unauthorized' });
    const fault = newKey.safeParse(ctx.body).error?.issues[0];
    if (fault) throw refusal('BAD_REQUEST', 'VALIDATION_ERROR', fault.message);
    const { rows } = await sql`select id from auth_api_keys where reference_id = ${session.user.id}`.execute(
      db,
    );
    if (rows.length < MOST_KEYS) return;
    const message = `You can have ${MOST_KEYS} API keys. Revoke one first.`;
    throw refusal('CONFLICT', 'TOO_MANY_KEYS', message);
  });

  // The plugin would put `sortBy` into its SQL as a column's name.
  const refuseQuery = createAuthMiddleware(({ query }) => {
    if (Object.keys(query ?? {}).length === 0) return Promise.resolve();
    throw refusal('BAD_REQUEST', 'VALIDATION_ERROR', 'This route takes no query');
  });

  // A key outlasts the session that made it, so one that an intruder makes must not go unnoticed.
  const tellOwner = createAuthMiddleware(async (ctx) => {
    const session = isAPIError(ctx.context.returned) ? null : await getSessionFromCtx(ctx);
    if (session) await mail.keyCreated(session.user);
  });

  const on =
    (route: string) =>
    ({ path }: { path?: string }): boolean =>
      path === route;
  return {
    id: 'api-key-rules',
    hooks: {
      before: [
        { matcher: on('/api-key/create'), handler: checkNewKey },
        { matcher: on('/api-key/list'), handler: refuseQuery },
      ],
      after: [{ matcher: on('/api-key/create'), handler: tellOwner }],
    },
  };
}
