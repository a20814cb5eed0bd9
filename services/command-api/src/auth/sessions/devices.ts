import type { Sql } from '@chalkpost/database';
import type { BetterAuthPlugin, Session } from 'better-auth';
import { createAuthEndpoint, sessionMiddleware } from 'better-auth/api';
import Bowser from 'bowser';
import { sql } from 'kysely';
import { z } from 'zod';
import type { AuthDependencies } from '../auth-dependencies';
import type { EndedSession } from '../auth-hooks';
import { refusal } from '../refusals';

/** How exact "last active" is. A write at every request would slow each one down. */
export const ACTIVITY_STEP = 60_000;
const LONGEST_USER_AGENT = 500;

/**
 * Lists and ends a teacher's sessions by id. better-auth's own routes for that return and take session tokens,
 * which would break the guarantee that a token is only ever in its HttpOnly cookie.
 */
export function devices({ db, clock, hooks }: AuthDependencies): BetterAuthPlugin {
  const use = [sessionMiddleware];

  const listDevices = createAuthEndpoint('/devices', { method: 'GET', use }, async ({ context }) => {
    const { id: current, userId } = context.session.session;
    const { rows } = await sql<Session>`
      select id, user_agent, created_at, updated_at from auth_sessions
      where user_id = ${userId} and (id = ${current} or expires_at > ${new Date(clock.now())})
      order by id = ${current} desc, updated_at desc`.execute(db);
    const items = rows.map(({ id, userAgent, createdAt, updatedAt }) => ({
      id,
      ...describe(userAgent),
      signedInAt: createdAt,
      lastActiveAt: updatedAt,
      current: id === current,
    }));
    return { items };
  });

  const signOutDevice = createAuthEndpoint(
    '/devices/sign-out',
    { method: 'POST', body: z.object({ id: z.uuid() }), use },
    async ({ context, body }) => {
      const { rows } = await sql<EndedSession>`
        delete from auth_sessions where id = ${body.id} and user_id = ${context.session.user.id}
        returning id, user_id`.execute(db);
      if (!rows[0]) throw refusal('NOT_FOUND', 'DEVICE_NOT_FOUND', 'That device is not signed in');
      await hooks.sessionEnded(rows[0]);
      return { status: true };
    },
  );

  const signOutOtherDevices = createAuthEndpoint(
    '/devices/sign-out-others',
    { method: 'POST', use },
    async (ctx) => {
      for (const ended of await endOtherSessions(db, ctx.context.session.session))
        await hooks.sessionEnded(ended);
      return { status: true };
    },
  );

  return { id: 'devices', endpoints: { listDevices, signOutDevice, signOutOtherDevices } };
}

export async function endOtherSessions(db: Sql, { id, userId }: Session): Promise<EndedSession[]> {
  const { rows } = await sql<EndedSession>`
    delete from auth_sessions where user_id = ${userId} and id <> ${id} returning id, user_id`.execute(db);
  return rows;
}

export async function recordActivity(
  db: Sql,
  { id, updatedAt }: Pick<Session, 'id' | 'updatedAt'>,
  now: number,
): Promise<void> {
  if (now - updatedAt.getTime() < ACTIVITY_STEP) return;
  await sql`update auth_sessions set updated_at = ${new Date(now)} where id = ${id}`.execute(db);
}

function describe(userAgent?: string | null): Record<'browser' | 'system' | 'kind', string | null> {
  const parsed = userAgent ? Bowser.parse(userAgent.slice(0, LONGEST_USER_AGENT)) : undefined;
  return {
    browser: parsed?.browser.name || null,
    system: parsed?.os.name ?? null,
    kind: parsed?.platform.type ?? null,
  };
}
