import { Secret } from '@chalkpost/config';
import { isOutage } from '@chalkpost/database';
import { Invalid } from '@chalkpost/domain';
import { requestOrigin, type Origin } from '@chalkpost/event-store';
import { Progress } from '@chalkpost/read-models';
import { Clock, StoreAway } from '@chalkpost/runtime';
import {
  createParamDecorator,
  Inject,
  Injectable,
  type CanActivate,
  type ExecutionContext,
} from '@nestjs/common';
import { CommandBus } from '@nestjs/cqrs';
import type { User } from 'better-auth';
import { fromNodeHeaders } from 'better-auth/node';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { LRUCache } from 'lru-cache';
import { PATIENCE } from '../http/acknowledging';
import { HttpRefusal } from '../http/problems';
import { refuseDeepNesting } from '../http/validation';
import { OpenAccount } from '../profile/profile.commands';
import { AUTH, type Auth } from './create-auth';

interface Visit {
  teacher: string;
  sessionId: string;
  origin(): Origin;
}

/** The one route that anybody may ask, and that is told who did. */
export const SESSION_ROUTE = '/session.json';

const LONGEST_KEY = 255;

const visits = new WeakMap<FastifyRequest, Visit>();

/** Guards every route under `/api/v1`, so that a new one cannot be left open by mistake. */
@Injectable()
export class SignedInGuard implements CanActivate {
  private readonly opened = new LRUCache<string, true>({ max: 100_000 });

  constructor(
    @Inject(AUTH) private readonly auth: Auth,
    private readonly secret: Secret,
    private readonly commands: CommandBus,
    private readonly progress: Progress,
    private readonly clock: Clock,
  ) {}

  async canActivate(context: ExecutionContext): Promise<boolean> {
    const request = context.switchToHttp().getRequest<FastifyRequest>();
    const optional = request.routeOptions.url === SESSION_ROUTE;
    if (!optional && !request.routeOptions.url?.startsWith('/api/v1/')) return true;

    const { headers, response } = await this.auth.api
      .getSession({ headers: fromNodeHeaders(request.headers), returnHeaders: true })
      .catch((error: unknown) => {
        // better-auth hides why it failed, and all that it does here is ask the database.
        if ((error as { statusCode?: number }).statusCode !== 401) throw new StoreAway('The database', error);
        return { headers: new Headers(), response: null };
      });
    for (const renewed of headers.getSetCookie())
      context.switchToHttp().getResponse<FastifyReply>().header('set-cookie', renewed);
    if (!response && optional) return true;
    if (!response) throw signedOut();

    const teacher = response.user.id;
    if (!this.opened.has(teacher)) {
      // A query can do without the log, so it need not fail with it.
      await this.openAccount(response.user, request.id).catch((error: unknown) => {
        if (request.method !== 'GET' || !isOutage(error)) throw error;
      });
    }
    visits.set(request, {
      teacher,
      sessionId: response.session.id,
      origin: () => this.originOf(request, teacher),
    });
    return true;
  }

  /** At the first visit and not at sign-up, so that no crash can fall between the two, and strangers cannot write to the log. */
  private async openAccount(user: User & { timeZone?: string }, id: string): Promise<void> {
    const origin = requestOrigin(this.secret, { id, teacher: user.id, actor: user.id });
    const details = { fullName: user.name.trim(), email: user.email, timeZone: user.timeZone ?? 'UTC' };
    const { position } = await this.commands.execute(new OpenAccount(origin, details));
    await this.progress.reaches(position, this.clock.now() + PATIENCE);
    this.opened.set(user.id, true);
  }

  private originOf(
    { id, method, routeOptions, params, headers, body }: FastifyRequest,
    teacher: string,
  ): Origin {
    const key = headers['idempotency-key'];
    if (key !== undefined && (typeof key !== 'string' || key === '' || key.length > LONGEST_KEY)) {
      throw new Invalid(`Idempotency-Key must have 1 to ${LONGEST_KEY} characters`);
    }
    const route = [method, routeOptions.url, ...Object.values(params as Record<string, string>)].join(' ');
    refuseDeepNesting(body);
    return requestOrigin(this.secret, {
      id,
      teacher,
      actor: teacher,
      repeatable: key ? { route, key, body } : undefined,
    });
  }
}

function signedOut(): HttpRefusal {
  return new HttpRefusal(401, 'signed-out', 'Please sign in');
}

function visitOf(context: ExecutionContext): Visit {
  const visit = visits.get(context.switchToHttp().getRequest<FastifyRequest>());
  if (!visit) throw new Error('This route is not behind the sign-in guard');
  return visit;
}

/** The signed-in teacher's id, for a query. */
export const Teacher = createParamDecorator((_: unknown, context) => visitOf(context).teacher);

export const TeacherIfAny = createParamDecorator(
  (_: unknown, context) => visits.get(context.switchToHttp().getRequest<FastifyRequest>())?.teacher,
);

/** Tells one of the teacher's browsers from another. It is not the session's token. */
export const SessionId = createParamDecorator((_: unknown, context) => visitOf(context).sessionId);

/** Who is asking, and under which command id, for a command. */
export const From = createParamDecorator((_: unknown, context) => visitOf(context).origin());
