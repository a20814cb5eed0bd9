import type { Readable } from 'node:stream';
import multipart from '@fastify/multipart';
import type { FastifyInstance } from 'fastify';

/** Routes whose body is a file, whatever type the sender gives it. */
const TAKE_A_FILE = new Set([
  '/api/v1/files',
  '/api/v1/people/import',
  '/api/v1/assignments/import',
  '/api/v1/instances/:id/recipients/:personId/feedback-files',
  '/api/v1/instances/:id/recipients/:personId/ink/:workFileId/picture',
]);
const UNPARSED = 'application/x.unparsed';

/** How long an upload may stand still. One that moves may take as long as it needs. */
const STALLED_AFTER = 2 * 60_000;

/** Leaves uploads unread, so that a route can check who is sending before it takes a byte. */
export async function leaveUploadsUnread(fastify: FastifyInstance): Promise<void> {
  await fastify.register(multipart);
  fastify.addContentTypeParser(UNPARSED, (_request, _body, done) => done(null));
  fastify.addHook('onRequest', ({ method, routeOptions, raw }, _reply, done) => {
    if (method !== 'POST') return done();
    if (TAKE_A_FILE.has(routeOptions.url ?? '')) raw.headers['content-type'] = UNPARSED;
    if (/^(multipart\/|application\/x\.unparsed)/i.test(raw.headers['content-type'] ?? ''))
      raw.setTimeout(STALLED_AFTER);
    done();
  });
}

/** Reads to the end and keeps nothing. A browser shows no answer until it has sent all. */
export function discard(content: Readable): void {
  // Unlike `resume` alone, a listener also takes effect once an earlier reader has let go.
  content.on('data', () => undefined).resume();
}
