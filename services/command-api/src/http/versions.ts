import { createHash } from 'node:crypto';
import { applyDecorators, createParamDecorator, type Type } from '@nestjs/common';
import { ApiHeader, ApiOkResponse, ApiOperation, ApiResponse, getSchemaPath } from '@nestjs/swagger';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { HttpRefusal, Problem } from './problems';

export interface Condition {
  ifMatch?: string;
}

/**
 * A version is a digest of what a `PATCH` can change, and not a stream's revision. So the read tables and the log
 * give the same one for the same content, and a change to something else on the stream leaves it alone.
 */
export function versionOf(...values: unknown[]): string {
  return createHash('sha256').update(JSON.stringify(values)).digest('hex').slice(0, 32);
}

export function setETag(reply: FastifyReply, ...versions: string[]): void {
  reply.header('etag', `"${versions.join('.')}"`);
}

/**
 * To be called inside a rule, so that the state which is compared is the one that is appended to.
 * It checks only for the digests, since a proxy that compresses marks a tag as weak or adds to it.
 */
export function refuseChanged(ifMatch: string | undefined, what: string, version: () => string): void {
  if (ifMatch === undefined || ifMatch.trim() === '*' || ifMatch.includes(version())) return;
  throw new HttpRefusal(
    412,
    'changed-meanwhile',
    `${what} has been changed meanwhile, so nothing was saved. Please try again.`,
  );
}

export const IfMatch = createParamDecorator(
  (_: unknown, context) => context.switchToHttp().getRequest<FastifyRequest>().headers['if-match'],
);

export function ReturnsVersioned(type: Type, summary: string): MethodDecorator {
  const ETag = { description: 'For `If-Match` on a change to it.', schema: { type: 'string' } };
  return applyDecorators(
    ApiOperation({ summary }),
    ApiOkResponse({ type, description: summary, headers: { ETag } }),
  );
}

export function Conditional(): MethodDecorator {
  return applyDecorators(
    ApiHeader({
      name: 'If-Match',
      required: false,
      description: 'The `ETag` that `GET` gave. The change is made only if that is still current.',
    }),
    ApiResponse({
      status: 412,
      description: '`changed-meanwhile`. Nothing was stored.',
      content: { 'application/problem+json': { schema: { $ref: getSchemaPath(Problem) } } },
    }),
  );
}
