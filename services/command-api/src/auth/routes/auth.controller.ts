import { Settings } from '@chalkpost/config';
import { Database } from '@chalkpost/database';
import { storable } from '@chalkpost/rules';
import { StoreUnavailable } from '@chalkpost/runtime';
import { All, Controller, Inject, Req, Res } from '@nestjs/common';
import { ApiExcludeController } from '@nestjs/swagger';
import { fromNodeHeaders } from 'better-auth/node';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { sql } from 'kysely';
import { HttpRefusal } from '../../http/problems';
import { refuseDeepNesting } from '../../http/validation';
import { AUTH, type Auth } from '../create-auth';
import { CLIENT_ADDRESS } from '../rate-limits/route-limits';
import { handleAndRedact } from './redact-response';
import { routeMatcher, servedRoutes } from './served-routes';
import { throwingOutages } from './swallowed-outages';

const LONGEST_PATH = 200;

/** Hands `/api/auth` to better-auth. */
@ApiExcludeController()
@Controller('api/auth')
export class AuthController {
  private readonly served: RegExp;

  constructor(
    @Inject(AUTH) private readonly auth: Auth,
    private readonly settings: Settings,
    private readonly database: Database,
  ) {
    this.served = routeMatcher(servedRoutes(auth));
  }

  @All('*')
  async handle(@Req() request: FastifyRequest, @Res() reply: FastifyReply): Promise<void> {
    const webRequest = this.toWebRequest(request);
    // better-auth would report a database that is unavailable as "signed out", or even as success.
    await sql`select 1`.execute(this.database.sql);
    const response = await throwingOutages(() => handleAndRedact(this.auth.handler, webRequest));
    if (response.ok && new URL(webRequest.url).pathname === '/api/auth/sign-out')
      await this.confirmSignedOut(webRequest);
    for (const [name, value] of response.headers) reply.header(name, value);
    if (response.status === 429) reply.header('retry-after', response.headers.get('x-retry-after'));
    await reply.status(response.status).send(await response.text());
  }

  private async confirmSignedOut({ headers }: Request): Promise<void> {
    const remains = await this.auth.api.getSession({ headers }).catch((error: unknown) => error);
    if (remains) throw new StoreUnavailable('The database', remains instanceof Error ? remains : undefined);
  }

  private toWebRequest({ method, url, body, ip, headers: given }: FastifyRequest): Request {
    const target = new URL(this.settings.publicUrl + url.replaceAll('%00', '%EF%BF%BD'));
    // The path becomes part of a rate limit's key.
    const isServed = target.pathname.length <= LONGEST_PATH && this.served.test(target.pathname);
    if (!['GET', 'POST'].includes(method) || !isServed) {
      throw new HttpRefusal(404, 'not-found', 'There is no such route');
    }
    refuseDeepNesting(body);
    const headers = fromNodeHeaders(given);
    headers.set(CLIENT_ADDRESS, ip);
    headers.set('content-type', 'application/json');
    // `protect` has already refused what other sites send. What names no origin now is a program.
    if (!headers.has('origin')) headers.set('origin', this.settings.publicUrl);
    headers.delete('content-length');
    return new Request(target, {
      method,
      headers,
      body: method === 'POST' ? JSON.stringify(storable(body ?? {})) : undefined,
    });
  }
}
