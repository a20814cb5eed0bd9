import { isSuspended, isSuspendedIn } from '@chalkpost/accounts';
import { Database, isOutage } from '@chalkpost/database';
import { ownerAccess } from '@chalkpost/rules';
import { Batcher, Clock, StoreUnavailable } from '@chalkpost/runtime';
import { Inject, Injectable } from '@nestjs/common';
import type { Session } from 'better-auth';
import { fromNodeHeaders } from 'better-auth/node';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { sql } from 'kysely';
import { LRUCache } from 'lru-cache';
import { HttpRefusal } from '../../http/problems';
import { findKey, KEY_PREFIX } from '../api-keys/api-keys';
import { requireScope } from '../api-keys/key-scopes';
import { AUTH, SESSION, type Auth } from '../create-auth';
import { ownerOfToken } from '../sessions/access-tokens';
import { recordActivity } from '../sessions/devices';
import type { Caller } from './caller';

type Current = Pick<Session, 'id' | 'userId' | 'updatedAt'>;

/** Identifies who sent a request, from its API key, JWT or session cookie. */
@Injectable()
export class CallerResolver {
  /** The session's token, for each Cookie header whose signature better-auth has checked. */
  private readonly tokens = new LRUCache<string, string>({
    maxSize: 10_000_000,
    sizeCalculation: (token, cookie) => token.length + cookie.length,
  });
  private readonly sessions = new Batcher((tokens: string[]) => this.findSessions(tokens), isOutage);

  constructor(
    @Inject(AUTH) private readonly auth: Auth,
    private readonly database: Database,
    private readonly clock: Clock,
  ) {}

  /** A bad key or token is refused, and no cookie beside it is checked. */
  async fromKeyOrToken(request: FastifyRequest, reply: FastifyReply): Promise<Caller | undefined> {
    const { headers } = request;
    const given =
      headers['x-api-key']?.toString() ?? /^Bearer +(.*)$/i.exec(headers.authorization ?? '')?.[1];
    if (given === undefined) return undefined;
    const teacher = given.startsWith(KEY_PREFIX)
      ? await this.ownerOfKey(given, request)
      : await ownerOfToken(this.auth, this.database.sql, given, this.clock.now());
    if (teacher) return { access: ownerAccess(teacher) };
    reply.header('www-authenticate', 'Bearer error="invalid_token"');
    throw new HttpRefusal(
      401,
      'signed-out',
      'This API key or token is wrong, has expired or was revoked, or its account is suspended',
    );
  }

  /** Also renews the cookie, when that is due. */
  async fromCookie(request: FastifyRequest, reply: FastifyReply): Promise<Caller | undefined> {
    const session = (await this.findCachedSession(request)) ?? (await this.getSession(request, reply));
    if (!session) return undefined;
    await recordActivity(this.database.sql, session, this.clock.now());
    return { access: ownerAccess(session.userId), sessionId: session.id };
  }

  private async ownerOfKey(given: string, request: FastifyRequest): Promise<string | undefined> {
    const key = await findKey(this.database.sql, given, this.clock.now());
    if (key) requireScope(key.scopes, request);
    return key?.teacher;
  }

  /**
   * better-auth's look-up costs more than most queries do. The session's row is still read each time, so a sign-out
   * counts at once, and one that is due to be renewed is left to better-auth.
   */
  private async findCachedSession({ headers }: FastifyRequest): Promise<Current | undefined> {
    const token = this.tokens.get(headers.cookie ?? '');
    return token ? this.sessions.add(token) : undefined;
  }

  private async findSessions(tokens: string[]): Promise<(Current | undefined)[]> {
    const renewedSince = new Date(this.clock.now() + (SESSION.expiresIn - SESSION.updateAge) * 1000);
    const { rows } = await sql<Current & Pick<Session, 'token'>>`
      select token, id, user_id, updated_at from auth_sessions
      where token = any(${tokens}::text[]) and expires_at > ${renewedSince} and not ${isSuspendedIn('user_id')}`.execute(
      this.database.sql,
    );
    return tokens.map((token) => rows.find((row) => row.token === token));
  }

  private async getSession(request: FastifyRequest, reply: FastifyReply): Promise<Current | undefined> {
    const { headers, response } = await this.auth.api
      .getSession({ headers: fromNodeHeaders(request.headers), returnHeaders: true })
      .catch((error: unknown) => {
        // better-auth hides why it failed, and all that it does here is ask the database.
        if ((error as { statusCode?: number }).statusCode !== 401)
          throw new StoreUnavailable('The database', error);
        return { headers: new Headers(), response: null };
      });
    // A sign-in that was under way can outrun the suspension that ends the account's sessions.
    if (response && (await isSuspended(this.database.sql, response.user.id))) return undefined;
    for (const renewed of headers.getSetCookie()) reply.header('set-cookie', renewed);
    if (response && request.headers.cookie) this.tokens.set(request.headers.cookie, response.session.token);
    return response?.session;
  }
}
