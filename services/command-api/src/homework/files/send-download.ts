import type { Readable } from 'node:stream';
import type { FastifyReply } from 'fastify';
import { dispositionOf } from './file-headers';

/** For what is made on request, such as an export. A stored file is sent by `sendFile`. */
export async function sendDownload(
  reply: FastifyReply,
  name: string,
  type: string,
  content: Buffer | Readable,
): Promise<void> {
  await reply.type(type).header('content-disposition', dispositionOf(name)).send(content);
}
