import { once } from 'node:events';
import { createServer } from 'node:net';

/** `libs/testing` has the same in TypeScript, which Node 20 cannot run as it is. */
export async function freePort() {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address();
  await once(probe.close(), 'close');
  return port;
}
