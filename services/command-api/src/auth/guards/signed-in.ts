import { Secret } from '@chalkpost/config';
import { limits } from '@chalkpost/contract';
import { isOutage } from '@chalkpost/database';
import { requestOrigin, type Origin } from '@chalkpost/event-store';
import { Invalid, type Access } from '@chalkpost/rules';
import { createParamDecorator, Injectable, type CanActivate, type ExecutionContext } from '@nestjs/common';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { HttpRefusal } from '../../http/problems';
import { refuseDeepNesting } from '../../http/validation';
import { AccountStreamSync } from '../account/account-stream-sync';
import { AuthHooks } from '../auth-hooks';
import type { Caller } from './caller';
import { CallerResolver } from './caller-resolver';

interface AdmittedCaller extends Caller {
  origin(): Origin;
}

/** The one route where signing in is optional. */
export const SESSION_ROUTE = '/session.json';

const admitted = new WeakMap<FastifyRequest, AdmittedCaller>();

/** Guards every route under `/api/v1`, so that a new one cannot be left open by mistake. */
@Injectable()
export class SignedInGuard implements CanActivate {
  constructor(
    private readonly callers: CallerResolver,
    private readonly hooks: AuthHooks,
    private readonly accounts: AccountStreamSync,
    private readonly secret: Secret,
  ) {}

  async canActivate(context: ExecutionContext): Promise<boolean> {
    const request = context.switchToHttp().getRequest<FastifyRequest>();
    const optional = request.routeOptions.url === SESSION_ROUTE;
    if (!optional && !request.routeOptions.url?.startsWith('/api/v1/')) return true;

    const reply = context.switchToHttp().getResponse<FastifyReply>();
    const auditor = optional ? undefined : await this.hooks.admitAuditor(request, reply);
    if (auditor) {
      admitted.set(request, { ...auditor, origin: refuseCommand });
      return true;
    }

    const program = optional ? undefined : await this.callers.fromKeyOrToken(request, reply);
    const caller = program ?? (await this.callers.fromCookie(request, reply));
    if (!caller && optional) return true;
    if (!caller) throw new HttpRefusal(401, 'signed-out', 'Please sign in');

    // A query can do without the log, so it need not fail with it.
    await this.accounts.open(caller.access.user, request.id).catch((error: unknown) => {
      if (request.method !== 'GET' || !isOutage(error)) throw error;
    });
    admitted.set(request, { ...caller, origin: () => this.originOf(request, caller.access) });
    return true;
  }

  private originOf(
    { id, method, routeOptions, params, headers, body }: FastifyRequest,
    access: Access,
  ): Origin {
    const key = headers['idempotency-key'];
    if (key !== undefined && (typeof key !== 'string' || key === '' || key.length > limits.idempotencyKey)) {
      throw new Invalid(`Idempotency-Key must have 1 to ${limits.idempotencyKey} characters`);
    }
    const route = [method, routeOptions.url, ...Object.values(params as Record<string, string>)].join(' ');
    refuseDeepNesting(body);
    return requestOrigin(this.secret, {
      id,
      access,
      repeatable: key ? { route, key, body } : undefined,
    });
  }
}

/** Whom the guard has admitted, if anyone. */
export function callerOf(request: FastifyRequest): Caller | undefined {
  return admitted.get(request);
}

function refuseCommand(): never {
  throw new Error('A route that auditors can reach must not give commands');
}

function admittedCallerOf(context: ExecutionContext): AdmittedCaller {
  const caller = admitted.get(context.switchToHttp().getRequest<FastifyRequest>());
  if (!caller) throw new Error('This route is not behind the sign-in guard');
  return caller;
}

/** Who is asking, for a query. */
export const CallerAccess = createParamDecorator((_: unknown, context) => admittedCallerOf(context).access);

export const CallerAccessIfAny = createParamDecorator(
  (_: unknown, context) => admitted.get(context.switchToHttp().getRequest<FastifyRequest>())?.access,
);

/** Tells one of the teacher's browsers from another. It is not the session's token. */
export const SessionId = createParamDecorator((_: unknown, context) => {
  const { sessionId } = admittedCallerOf(context);
  if (sessionId) return sessionId;
  throw new HttpRefusal(
    403,
    'browser-only',
    'This route is about one signed-in browser, so it needs the cookie',
  );
});

/** Who is asking, and under which command id, for a command. */
export const CallerOrigin = createParamDecorator((_: unknown, context) => admittedCallerOf(context).origin());
