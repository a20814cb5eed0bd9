import { apiKey, defaultKeyHasher } from '@better-auth/api-key';
import { isSuspendedIn } from '@chalkpost/accounts';
import { isLongerThan, limits } from '@chalkpost/contract';
import type { Sql } from '@chalkpost/database';
import type { BetterAuthPlugin } from 'better-auth';
import { APIError, createAuthMiddleware, getSessionFromCtx, isAPIError } from 'better-auth/api';
import { sql } from 'kysely';
import { z } from 'zod';
import type { AuthDependencies } from '../auth-dependencies';
import { requireRecentSignIn } from '../passwords/prove-ownership';
import { refusal } from '../refusals';
import { ACTIVITY_STEP } from '../sessions/devices';
import { scopes, scopesOf, type Permissions, type Scope } from './key-scopes';

/** Tells a key from a JWT, and lets a secret scanner find one that has leaked. */
export const KEY_PREFIX = 'chalkpost_';

const MAX_KEYS = 50;
const DAY = 24 * 60 * 60;
const NAME = `A key needs a name of at most ${limits.name} characters`;
const EXPIRY = 'expiresIn must be from a day to a year, in seconds';
const SCOPES = 'scopes must list read, write or both';

const newKey = z.strictObject({
  name: z
    .string(NAME)
    .regex(/\S/, NAME)
    .refine((name) => !isLongerThan(name, limits.name), NAME),
  expiresIn: z
    .number(EXPIRY)
    .min(DAY, EXPIRY)
    .max(limits.apiKeyDays * DAY, EXPIRY)
    .nullish(),
  scopes: z
    .array(z.enum(scopes, SCOPES), SCOPES)
    .min(1, SCOPES)
    .default([...scopes]),
  password: z.string('password must be text').optional(),
});

interface ReturnedKey {
  permissions: Permissions;
}

/** The plugin drops the fields that it does not know, before it asks for a new key's permissions. */
const askedScopes = new WeakMap<Request, Scope[]>();

export function apiKeys(dependencies: AuthDependencies): BetterAuthPlugin[] {
  const keys = apiKey({
    defaultPrefix: KEY_PREFIX,
    // The plugin counts an emoji twice. `newKey` has the real limit.
    maximumNameLength: 2 * limits.name,
    startingCharactersConfig: { charactersLength: KEY_PREFIX.length + 4 },
    // The default is 10 requests a day.
    rateLimit: { enabled: false },
    // Otherwise a key would pass for a session on every route, and could change the password or make more keys.
    enableSessionForAPIKeys: false,
    permissions: {
      defaultPermissions: (_, { request }) => ({ api: (request && askedScopes.get(request)) ?? [] }),
    },
    schema: { apikey: { modelName: 'authApiKeys' } },
  });
  return [keys, keyRules(dependencies)];
}

/**
 * better-auth's apiKey plugin makes, lists and revokes keys, but does not check them here. Its check writes
 * twice at each request, and reports an unavailable database as a wrong key, where a program must get 503.
 */
export async function findKey(
  db: Sql,
  key: string,
  now: number,
): Promise<{ teacher: string; scopes: Scope[] } | undefined> {
  const { rows } = await sql<{
    id: string;
    referenceId: string;
    permissions: string | null;
    isNoted: boolean | null;
  }>`
    select id, reference_id, permissions, last_request > ${new Date(now - ACTIVITY_STEP)} as is_noted
    from auth_api_keys
    where key = ${await defaultKeyHasher(key)} and (expires_at is null or expires_at > ${new Date(now)})
      and not ${isSuspendedIn('reference_id')}`.execute(db);
  const [found] = rows;
  if (!found) return undefined;
  if (!found.isNoted)
    await sql`update auth_api_keys set last_request = ${new Date(now)} where id = ${found.id}`.execute(db);
  return {
    teacher: found.referenceId,
    scopes: scopesOf(JSON.parse(found.permissions ?? 'null') as Permissions),
  };
}

function keyRules({ db, mail, clock }: AuthDependencies): BetterAuthPlugin {
  const checkNewKey = createAuthMiddleware(async (ctx) => {
    const session = await getSessionFromCtx(ctx);
    if (!session) throw new APIError('UNAUTHORIZED', { code: 'UNAUTHORIZED', message: 'Unauthorized' });
    const { data, error } = newKey.safeParse(ctx.body);
    if (!data) throw refusal('BAD_REQUEST', 'VALIDATION_ERROR', error.issues[0]?.message ?? error.message);
    await requireRecentSignIn(ctx, session.session, data.password, clock);
    if (ctx.request)
      askedScopes.set(
        ctx.request,
        scopes.filter((scope) => data.scopes.includes(scope)),
      );
    const { rows } = await sql`select id from auth_api_keys where reference_id = ${session.user.id}`.execute(
      db,
    );
    if (rows.length < MAX_KEYS) return;
    const message = `You can have ${MAX_KEYS} API keys. Revoke one first.`;
    throw refusal('CONFLICT', 'TOO_MANY_KEYS', message);
  });

  // The plugin would put `sortBy` into its SQL as a column's name.
  const refuseQuery = createAuthMiddleware(({ query }) => {
    if (Object.keys(query ?? {}).length === 0) return Promise.resolve();
    throw refusal('BAD_REQUEST', 'VALIDATION_ERROR', 'This route takes no query');
  });

  // A key outlasts the session that made it, so one that an intruder makes must not go unnoticed.
  const notifyOwner = createAuthMiddleware(async (ctx) => {
    const session = isAPIError(ctx.context.returned) ? null : await getSessionFromCtx(ctx);
    if (!session) return undefined;
    const key = withScopes(ctx.context.returned as ReturnedKey);
    await mail.keyCreated(session.user, key.scopes);
    return key;
  });

  const listScopes = createAuthMiddleware(({ context: { returned } }) => {
    if (isAPIError(returned)) return Promise.resolve(undefined);
    const list = returned as { apiKeys: ReturnedKey[] };
    return Promise.resolve({ ...list, apiKeys: list.apiKeys.map(withScopes) });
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
      after: [
        { matcher: on('/api-key/create'), handler: notifyOwner },
        { matcher: on('/api-key/list'), handler: listScopes },
      ],
    },
  };
}

function withScopes(key: ReturnedKey): ReturnedKey & { scopes: Scope[] } {
  return { ...key, scopes: scopesOf(key.permissions) };
}
