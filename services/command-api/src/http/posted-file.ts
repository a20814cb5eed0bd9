import { createHash } from 'node:crypto';
import { Invalid } from '@chalkpost/rules';
import {
  createParamDecorator,
  type CallHandler,
  type ExecutionContext,
  type NestInterceptor,
} from '@nestjs/common';
import type { FastifyRequest } from 'fastify';
import type { Observable } from 'rxjs';
import { discard } from './streamed-bodies';

const files = new WeakMap<FastifyRequest, Buffer>();

/** Takes the body once the sender is known, and only as far as the limit. */
export class ReadingFile implements NestInterceptor {
  constructor(private readonly refuseLarge: (bytes: number) => void) {}

  async intercept(context: ExecutionContext, next: CallHandler): Promise<Observable<unknown>> {
    const request = context.switchToHttp().getRequest<FastifyRequest>();
    const file = await bodyOf(request, this.refuseLarge).finally(() => discard(request.raw));
    files.set(request, file);
    // What an Idempotency-Key is held against.
    request.body = { file: createHash('sha256').update(file).digest('hex'), query: request.query };
    return next.handle();
  }
}

export const PostedFile = createParamDecorator((_: unknown, context) =>
  files.get(context.switchToHttp().getRequest<FastifyRequest>()),
);

async function bodyOf({ raw }: FastifyRequest, refuseLarge: (bytes: number) => void): Promise<Buffer> {
  refuseLarge(Number(raw.headers['content-length'] ?? 0));
  const chunks: Buffer[] = [];
  let bytes = 0;
  try {
    for await (const chunk of raw.iterator({ destroyOnReturn: false }) as AsyncIterable<Buffer>) {
      refuseLarge((bytes += chunk.length));
      chunks.push(chunk);
    }
  } catch (error) {
    throw raw.errored ? new Invalid('The upload was cut off') : error;
  }
  return Buffer.concat(chunks);
}
