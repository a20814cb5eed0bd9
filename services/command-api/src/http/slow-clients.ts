import type { ServerResponse } from 'node:http';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { refuseUnreadable } from './unreadable-requests';

const CHECK_EVERY = 5_000;
/** A body must bring this many bytes within each time-out. Any phone that has a signal does. */
const MIN_PROGRESS = 1_024;
const TIMEOUTS = { text: 30_000, upload: 2 * 60_000, download: 2 * 60_000 };

/** Ends requests whose body stalls or drips, and responses that nobody reads. Node itself limits slow headers. */
export function dropSlowClients(fastify: FastifyInstance): void {
  fastify.addHook('onRequest', (request, reply, done) => {
    const { headers } = request;
    if (headers['transfer-encoding'] || Number(headers['content-length']) > 0) watchBody(request, reply.raw);
    else if (request.method === 'GET') watchDownload(reply.raw);
    done();
  });
}

/** Node's `requestTimeout` would not do: it limits the whole time, and a large upload may need hours. */
function watchBody({ raw }: FastifyRequest, response: ServerResponse): void {
  const { socket } = raw;
  let [counted, waited] = [socket.bytesRead, 0];
  const watch = setInterval(() => {
    if (raw.complete || socket.destroyed) return clearInterval(watch);
    const isUnread = raw.readableLength >= raw.readableHighWaterMark;
    if (isUnread || socket.bytesRead >= counted + MIN_PROGRESS) {
      [counted, waited] = [socket.bytesRead, 0];
      return;
    }
    const isUpload = /^(multipart\/|application\/x\.unparsed)/i.test(raw.headers['content-type'] ?? '');
    if ((waited += CHECK_EVERY) < TIMEOUTS[isUpload ? 'upload' : 'text']) return;
    if (response.headersSent) socket.destroy();
    else refuseUnreadable({ code: 'ERR_HTTP_REQUEST_TIMEOUT' }, socket);
  }, CHECK_EVERY).unref();
  raw.once('end', () => clearInterval(watch));
}

function watchDownload(response: ServerResponse): void {
  response.setTimeout(TIMEOUTS.download, () => {
    // With nothing waiting to be sent, it is we who are slow.
    if (response.writableLength > 0) response.destroy();
  });
}
