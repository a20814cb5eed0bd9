import { Database } from '@chalkpost/database';
import { Clock, StoreAway } from '@chalkpost/runtime';
import { Inject, Injectable } from '@nestjs/common';
import { fromNodeHeaders } from 'better-auth/node';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { HttpRefusal } from '../http/problems';
import { ownerOfToken } from './access-tokens';
import { KEY_PREFIX, ownerOfKey } from './api-keys';
import { AUTH, type Auth } from './create-auth';
import { noteActivity } from './devices';

export interface Caller {
  teacher: string;
  /** A program has none. */
  sessionId?: string;
  /** Set if it is not the teacher who asks, but an auditor of theirs. */
  auditorLinkId?: string;
}

/** Finds out whose request this is. */
@Injectable()
export class Callers {
  constructor(
    @Inject(AUTH) private readonly auth: Auth,
    private readonly database: Database,
    private readonly clock: Clock,
  ) {}

  /** By an API key or a JWT. A bad one is refused, and no cookie beside it is looked at. */
  async program({ headers }: FastifyRequest, reply: FastifyReply): Promise<Caller | undefined> {
    const given =
      headers['x-api-key']?.toString() ?? /^Bearer +(.*)$/i.exec(headers.authorization ?? '')?.[1];
    if (given === undefined) return undefined;
    const teacher = given.startsWith(KEY_PREFIX)
      ? await ownerOfKey(this.database.sql, given, this.clock.now())
      : await ownerOfToken(this.auth, this.database.sql, given, this.clock.now());
    if (teacher) return { teacher };
    reply.header('www-authenticate', 'Bearer error="invalid_token"');
    throw new HttpRefusal(401, 'signed-out', 'This API key or token is wrong, has expired or was revoked');
  }

  /** By the cookie, which this renews. */
  async browser(request: FastifyRequest, reply: FastifyReply): Promise<Caller | undefined> {
    const { headers, response } = await this.auth.api
      .getSession({ headers: fromNodeHeaders(request.headers), returnHeaders: true })
      .catch((error: unknown) => {
        // better-auth hides why it failed, and all that it does here is ask the database.
        if ((error as { statusCode?: number }).statusCode !== 401) throw new StoreAway('The database', error);
        return { headers: new Headers(), response: null };
      });
    for (const renewed of headers.getSetCookie()) reply.header('set-cookie', renewed);
    if (!response) return undefined;
    await noteActivity(this.database.sql, response.session, this.clock.now());
    return { teacher: response.user.id, sessionId: response.session.id };
  }
}
