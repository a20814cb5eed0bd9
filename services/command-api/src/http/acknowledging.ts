import { limits } from '@chalkpost/contract';
import type { DomainEvent } from '@chalkpost/domain';
import { causedBy, type Outcome } from '@chalkpost/event-store';
import { FollowUps } from '@chalkpost/follow-ups';
import { Progress } from '@chalkpost/read-models';
import { Clock, log } from '@chalkpost/runtime';
import {
  applyDecorators,
  HttpCode,
  Injectable,
  UseInterceptors,
  type CallHandler,
  type ExecutionContext,
  type NestInterceptor,
} from '@nestjs/common';
import { ApiHeader, ApiOperation, ApiResponse } from '@nestjs/swagger';
import type { FastifyReply } from 'fastify';
import { mergeMap, type Observable } from 'rxjs';
import { ResponseField } from './response-fields';

/** How long an answer waits for the read tables. */
export const READ_TABLES_WAIT = 2_000;

/** What a command handler gives back: the id of what it made or changed, and what it appended. */
export interface Done extends Outcome<DomainEvent> {
  id: string;
  /** It is stored, and the notifier has the rest to do. */
  unfinished?: true;
}

export class Acknowledgement {
  @ResponseField.id() id!: string;
}

/** Holds a command's answer until queries show it, so that no page has to guess. */
@Injectable()
export class Acknowledging implements NestInterceptor<Done, Acknowledgement> {
  constructor(
    private readonly progress: Progress,
    private readonly followUps: FollowUps,
    private readonly clock: Clock,
  ) {}

  intercept(context: ExecutionContext, next: CallHandler<Done>): Observable<Acknowledgement> {
    const reply = context.switchToHttp().getResponse<FastifyReply>();
    return next.handle().pipe(
      mergeMap(async (done) => {
        // The command is stored, so nothing from here on may turn its answer into a failure.
        const shown = await this.becomesVisible(done).catch((err) =>
          log.warn({ err }, 'A follow-up is left to the notifier'),
        );
        if (!shown || done.unfinished) reply.status(202);
        return { id: done.id };
      }),
    );
  }

  private async becomesVisible({ events, position }: Done): Promise<boolean> {
    const deadline = this.clock.now() + READ_TABLES_WAIT;
    if (!(await this.progress.reaches(position, deadline))) return false;
    let last = position;
    for (const event of events) {
      const ended = await this.followUps.endRuns(event);
      if (ended && ended > last) last = ended;
      for (const instanceId of await this.followUps.affectedBy(event)) {
        if (this.clock.now() > deadline) return false;
        const settled = await this.followUps.settle(instanceId, causedBy(event));
        if (settled.position > last) last = settled.position;
      }
    }
    return this.progress.reaches(last, deadline);
  }
}

export function Idempotent(): MethodDecorator {
  return ApiHeader({
    name: 'Idempotency-Key',
    required: false,
    schema: { type: 'string', minLength: 1, maxLength: limits.idempotencyKey },
    description: 'Makes the request safe to repeat.',
  });
}

function command(status: number, summary: string, type = Acknowledgement): MethodDecorator {
  return applyDecorators(
    HttpCode(status),
    UseInterceptors(Acknowledging),
    ApiOperation({ summary }),
    Idempotent(),
    ApiResponse({ status, type, description: 'Stored, and queries show it.' }),
    ApiResponse({
      status: 202,
      type,
      description: 'Stored, and queries will show it soon.',
    }),
  );
}

export function Creates(summary: string, type?: typeof Acknowledgement): MethodDecorator {
  return command(201, summary, type);
}

export function Updates(summary: string): MethodDecorator {
  return command(200, summary);
}
