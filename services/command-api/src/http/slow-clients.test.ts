import { once } from 'node:events';
import { connect } from 'node:net';
import { text } from 'node:stream/consumers';
import { setImmediate } from 'node:timers/promises';
import { jest } from '@jest/globals';
import Fastify from 'fastify';
import { dropSlowClients } from './slow-clients';

let fastify;
beforeEach(async () => {
  fastify = Fastify({ forceCloseConnections: true });
  dropSlowClients(fastify);
  fastify.addContentTypeParser('multipart/form-data', (_, body) => text(body));
  fastify.post('/', async ({ body }) => `Got ${body.length}`);
  fastify.get('/', async () => Buffer.alloc(32 * 1024 * 1024));
  await fastify.listen({ host: '127.0.0.1', port: 0 });
  const real = ['setImmediate', 'clearImmediate', 'setTimeout', 'clearTimeout', 'nextTick', 'queueMicrotask'];
  jest.useFakeTimers({ doNotFake: real });
});
afterEach(async () => {
  jest.useRealTimers();
  await fastify.close();
});

async function start(head) {
  const client = connect(fastify.server.address().port, '127.0.0.1').on('error', () => undefined);
  client.write(`${head}\r\nHost: a\r\nConnection: close\r\n\r\n`);
  const [{ socket }] = await once(fastify.server, 'request');
  return { client, socket };
}

/** Sends so many bytes every so many seconds, and gives the answer. */
async function post(type, { bytes, seconds, times }, length = bytes * times) {
  const { client, socket } = await start(
    `POST / HTTP/1.1\r\nContent-Type: ${type}\r\nContent-Length: ${length}`,
  );
  const answer = text(client);
  for (let sent = 0; sent < times; sent++) {
    jest.advanceTimersByTime(seconds * 1_000);
    if (socket.destroyed) break;
    const expected = socket.bytesRead + bytes;
    client.write('a'.repeat(bytes));
    while (socket.bytesRead < expected) await setImmediate();
  }
  return answer;
}

it.each([
  ['text that stalls', 'text/plain', { bytes: 0, seconds: 30, times: 1 }],
  ['text that drips', 'text/plain', { bytes: 1, seconds: 5, times: 7 }],
  ['an upload that drips', 'multipart/form-data', { bytes: 1, seconds: 20, times: 7 }],
])('answers 408 to %s', async (_, type, pace) => {
  expect(await post(type, pace, 9_000)).toMatch(/^HTTP\/1.1 408 .*"code":"too-slow"/s);
});

it.each([
  ['slow text', 'text/plain', { bytes: 2_000, seconds: 25, times: 20 }],
  [
    'an upload that takes an hour, with long gaps',
    'multipart/form-data',
    { bytes: 1_100, seconds: 110, times: 33 },
  ],
])('takes %s', async (_, type, pace) => {
  expect(await post(type, pace)).toMatch(new RegExp(`^HTTP/1.1 200 .*Got ${pace.bytes * pace.times}$`, 's'));
});

it('drops a download that nobody reads', async () => {
  const { client, socket } = await start('GET / HTTP/1.1');
  while (socket.writableLength === 0) await setImmediate();
  expect(socket.timeout).toBe(120_000);
  socket.emit('timeout');
  expect(socket.destroyed).toBe(true);
  client.destroy();
});
