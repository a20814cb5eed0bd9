import { STATUS_CODES } from 'node:http';
import { planLimits } from '@chalkpost/accounts';
import { isOutage } from '@chalkpost/database';
import { wentBack } from '@chalkpost/event-store';
import { Invalid, NotFound, PlanLimit, Refusal, TooLarge } from '@chalkpost/rules';
import { isDiskFull, log } from '@chalkpost/runtime';
import { Catch, HttpException, type ArgumentsHost, type ExceptionFilter } from '@nestjs/common';
import { ApiProperty, ApiPropertyOptional } from '@nestjs/swagger';
import type { FastifyReply } from 'fastify';

const NO_ROOM =
  'Chalkpost cannot save this, because its disk is full. Please tell whoever runs it, and try again later.';

const WENT_BACK =
  'Chalkpost cannot go on, because its event log has been put back to an earlier state. Please tell whoever runs it.';

/** RFC 9457. */
export class Problem {
  @ApiProperty({ example: 'about:blank' }) type!: string;
  @ApiProperty() title!: string;
  @ApiProperty() status!: number;
  @ApiProperty({ description: 'Never changes. Match on this.' }) code!: string;
  @ApiProperty({ description: 'Fit to show to the teacher.' }) detail!: string;
  @ApiPropertyOptional({ description: 'With `person-exists`: the person who has that name and address.' })
  personId?: string;
  @ApiPropertyOptional({ enum: [...planLimits, 'storage'], description: 'With `plan-limit`.' })
  limit?: string;
  @ApiPropertyOptional({ description: 'With `plan-feature`: the feature that the plan lacks.' })
  feature?: string;
  @ApiPropertyOptional({ description: 'With `payment-needed`: where the invoice can be paid.' }) url?: string;
}

/** A refusal that is about the request as such, and that no rule makes. */
export class HttpRefusal extends Refusal {
  constructor(
    readonly status: number,
    code: string,
    detail: string,
  ) {
    super(code, detail);
  }
}

export function toProblem(error: unknown): Problem {
  if (error instanceof Refusal)
    return { ...problem(statusOf(error), error.code, error.message), ...error.details };
  if (error instanceof HttpException && error.getStatus() < 500) return fromFramework(error);
  if (isDiskFull(error)) {
    log.error({ err: error }, 'A request failed because a disk is full');
    return problem(503, 'store-away', NO_ROOM);
  }
  if (wentBack(error)) return problem(503, 'log-went-back', WENT_BACK);
  if (isOutage(error)) {
    log.warn({ err: error }, 'A request found a store away');
    return problem(
      503,
      'store-away',
      'Chalkpost cannot reach its storage just now. Please try again in a moment.',
    );
  }
  log.error({ err: error }, 'A request failed');
  return problem(500, 'internal', 'An unexpected error occurred');
}

/** Sends the response for an error, in whichever form suits the request. */
export type SendError = (reply: FastifyReply, error: unknown) => void;

export function sendProblem(reply: FastifyReply, error: unknown): void {
  const body = toProblem(error);
  if (body.status === 503) reply.header('retry-after', 1);
  reply.status(body.status).type('application/problem+json').send(JSON.stringify(body));
}

@Catch()
export class ProblemFilter implements ExceptionFilter {
  constructor(private readonly sendError: SendError) {}

  catch(error: unknown, host: ArgumentsHost): void {
    this.sendError(host.switchToHttp().getResponse<FastifyReply>(), error);
  }
}

function statusOf(refusal: Refusal): number {
  if (refusal instanceof HttpRefusal) return refusal.status;
  if (refusal instanceof Invalid) return 400;
  if (refusal instanceof PlanLimit) return 402;
  if (refusal instanceof NotFound) return 404;
  return refusal instanceof TooLarge ? 413 : 409;
}

function fromFramework(error: HttpException): Problem {
  const status = error.getStatus();
  if (status === 404) return problem(404, 'not-found', 'There is no such route');
  if (status === 413) return problem(413, 'too-large', 'A request body can have at most 1 MB');
  return problem(status, 'invalid', error.message);
}

function problem(status: number, code: string, detail: string): Problem {
  return { type: 'about:blank', title: STATUS_CODES[status] ?? 'Error', status, code, detail };
}
