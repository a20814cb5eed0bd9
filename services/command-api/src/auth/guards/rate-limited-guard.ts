import { Injectable, type CanActivate, type ExecutionContext } from '@nestjs/common';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { HttpRefusal } from '../../http/problems';
import { RequestRateLimiter } from '../../http/rate-limits/request-rate-limiter';
import { callerOf, SignedInGuard } from './signed-in';

/** The sign-in guard, with each request counted against whoever it turns out to come from. */
@Injectable()
export class RateLimitedGuard implements CanActivate {
  constructor(
    private readonly signedIn: SignedInGuard,
    private readonly limiter: RequestRateLimiter,
  ) {}

  async canActivate(context: ExecutionContext): Promise<boolean> {
    const request = context.switchToHttp().getRequest<FastifyRequest>();
    const reply = context.switchToHttp().getResponse<FastifyReply>();
    const isAdmitted = await this.signedIn.canActivate(context).catch((error: unknown) => {
      if (error instanceof HttpRefusal && [401, 403].includes(error.status))
        this.limiter.count('signedOut', request.ip, reply);
      throw error;
    });
    const caller = callerOf(request);
    if (caller?.access.role === 'auditor') this.limiter.count('auditor', caller.access.user, reply);
    else if (caller) this.limiter.count(caller.sessionId ? 'browser' : 'program', caller.access.user, reply);
    return isAdmitted;
  }
}
