import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import type { FastifyReply } from 'fastify';

const compress = promisify(gzip);

/** Only for a response that no cookie opens. Another site could otherwise ask for it, and learn its secrets from its size. */
export async function sendCompressed(reply: FastifyReply, text: string): Promise<void> {
  const isAccepted = /\bgzip\b(?!\s*;\s*q=0(\.0*)?\s*(,|$))/i.test(
    reply.request.headers['accept-encoding'] ?? '',
  );
  reply.header('vary', 'accept-encoding');
  await (isAccepted ? reply.header('content-encoding', 'gzip').send(await compress(text)) : reply.send(text));
}
