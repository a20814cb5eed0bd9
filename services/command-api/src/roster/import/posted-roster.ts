import { createHash } from 'node:crypto';
import { refuseLargeRoster } from '@chalkpost/roster';
import { Invalid } from '@chalkpost/rules';
import {
  createParamDecorator,
  Injectable,
  type CallHandler,
  type ExecutionContext,
  type NestInterceptor,
} from '@nestjs/common';
import type { FastifyRequest } from 'fastify';
import type { Observable } from 'rxjs';
import { discard } from '../../http/streamed-bodies';

const files = new WeakMap<FastifyRequest, Buffer>();

/** Takes the body once the sender is known, and only as far as the limit. */
@Injectable()
export class ReadingRoster implements NestInterceptor {
  async intercept(context: ExecutionContext, next: CallHandler): Promise<Observable<unknown>> {
    const request = context.switchToHttp().getRequest<FastifyRequest>();
    const file = await bodyOf(request).finally(() => discard(request.raw));
    files.set(request, file);
    // What an Idempotency-Key is held against.
    request.body = { file: createHash('sha256').update(file).digest('hex'), query: request.query };
    return next.handle();
  }
}

export const PostedRoster = createParamDecorator((_: unknown, context) =>
  files.get(context.switchToHttp().getRequest<FastifyRequest>()),
);

async function bodyOf({ raw }: FastifyRequest): Promise<Buffer> {
  refuseLargeRoster(Number(raw.headers['content-length'] ?? 0));
  const chunks: Buffer[] = [];
  let bytes = 0;
  try {
    for await (const chunk of raw.iterator({ destroyOnReturn: false }) as AsyncIterable<Buffer>) {
      refuseLargeRoster((bytes += chunk.length));
      chunks.push(chunk);
    }
  } catch (error) {
    throw raw.errored ? new Invalid('The upload was cut off') : error;
  }
  return Buffer.concat(chunks);
}
