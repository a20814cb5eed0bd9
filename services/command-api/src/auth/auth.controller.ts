import { Settings } from '@chalkpost/config';
import { storable } from '@chalkpost/domain';
import { All, Controller, Inject, Req, Res } from '@nestjs/common';
import { ApiExcludeController } from '@nestjs/swagger';
import { fromNodeHeaders } from 'better-auth/node';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { HttpRefusal } from '../http/problems';
import { refuseDeepNesting } from '../http/validation';
import { AUTH, CLIENT_ADDRESS, type Auth } from './create-auth';

const LONGEST_PATH = 200;

/** Hands `/api/auth` to better-auth. */
@ApiExcludeController()
@Controller('api/auth')
export class AuthController {
  constructor(
    @Inject(AUTH) private readonly auth: Auth,
    private readonly settings: Settings,
  ) {}

  @All('*')
  async handle(@Req() request: FastifyRequest, @Res() reply: FastifyReply): Promise<void> {
    const response = await this.auth.handler(this.toWebRequest(request));
    for (const [name, value] of response.headers) reply.header(name, value);
    if (response.status === 429) reply.header('retry-after', response.headers.get('x-retry-after'));
    await reply.status(response.status).send(await response.text());
  }

  private toWebRequest({ method, url, body, ip, headers: given }: FastifyRequest): Request {
    const target = new URL(this.settings.publicUrl + url.replaceAll('%00', '%EF%BF%BD'));
    // The path becomes part of a rate limit's key.
    if (!['GET', 'POST'].includes(method) || target.pathname.length > LONGEST_PATH) {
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
