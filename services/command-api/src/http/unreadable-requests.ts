import type { Socket } from 'node:net';
import { Invalid } from '@chalkpost/rules';
import { HttpRefusal, toProblem } from './problems';

/** Twice Node's own limit, since a query can list 500 groups. */
export const HEADER_BYTES = 32 * 1024;

/** For what Node's parser refuses. There is no request to reply to, so the response goes straight on the socket. */
export function refuseUnreadable({ code }: { code: string }, socket: Socket): void {
  if (code !== 'ECONNRESET' && socket.writable) {
    const problem = toProblem(refusalFor(code));
    const body = JSON.stringify(problem);
    const head = [
      `HTTP/1.1 ${problem.status} ${problem.title}`,
      'Connection: close',
      'Content-Type: application/problem+json',
      `Content-Length: ${Buffer.byteLength(body)}`,
    ];
    socket.write([...head, '', body].join('\r\n'));
  }
  socket.destroy();
}

function refusalFor(code: string): Error {
  if (code === 'HPE_HEADER_OVERFLOW')
    return new HttpRefusal(
      431,
      'too-large',
      `A request’s address and headers can have at most ${HEADER_BYTES / 1024} kB`,
    );
  if (code === 'ERR_HTTP_REQUEST_TIMEOUT')
    return new HttpRefusal(408, 'too-slow', 'The request took too long to arrive');
  return new Invalid('The request is not well-formed HTTP');
}
