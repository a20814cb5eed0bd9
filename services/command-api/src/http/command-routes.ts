import { limits } from '@chalkpost/contract';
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
import { map, type Observable } from 'rxjs';
import { ResponseField } from './response-fields';

/** What a route with `@Creates` or `@Updates` returns, once its command is stored. */
export interface CommandReceipt {
  id: string;
  /** Whether queries already show all that the command brings about. */
  complete: boolean;
}

export class Acknowledgement {
  @ResponseField.id() id!: string;
}

/** Sends the receipt without `complete`, and turns the route's status into 202 unless the command is complete. */
@Injectable()
class CommandResponseInterceptor implements NestInterceptor<CommandReceipt, Acknowledgement> {
  intercept(context: ExecutionContext, next: CallHandler<CommandReceipt>): Observable<Acknowledgement> {
    const reply = context.switchToHttp().getResponse<FastifyReply>();
    return next.handle().pipe(
      map(({ complete, ...acknowledgement }) => {
        if (!complete) reply.status(202);
        return acknowledgement;
      }),
    );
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

function commandRoute(status: number, summary: string, type = Acknowledgement): MethodDecorator {
  return applyDecorators(
    HttpCode(status),
    UseInterceptors(CommandResponseInterceptor),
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
  return commandRoute(201, summary, type);
}

export function Updates(summary: string, type?: typeof Acknowledgement): MethodDecorator {
  return commandRoute(200, summary, type);
}
