import { once } from 'node:events';
import { connect, createServer, type AddressInfo, type Socket } from 'node:net';

export interface Relay {
  /** The target's URL, with the relay's port. */
  url: string;
  /** Passes nothing on while `work` runs, and closes nothing, like a network that has failed. */
  whileSilent(work: () => Promise<void>): Promise<void>;
  stop(): Promise<void>;
}

/** Stands between the product and one of a test's own servers on loopback. */
export async function startRelay(targetUrl: string): Promise<Relay> {
  const target = new URL(targetUrl);
  const sockets = new Set<Socket>();
  let silent = false;

  const pass = (from: Socket, to: Socket): void => {
    sockets.add(from);
    from.on('data', (bytes) => to.write(bytes)).on('error', () => undefined);
    from.on('close', () => {
      sockets.delete(from);
      to.end();
    });
    if (silent) from.pause();
  };
  const server = createServer({ noDelay: true }, (near) => {
    const far = connect({ host: '127.0.0.1', port: Number(target.port), noDelay: true });
    pass(near, far);
    pass(far, near);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');

  return {
    url: Object.assign(new URL(target), { port: String((server.address() as AddressInfo).port) }).href,
    async whileSilent(work) {
      silent = true;
      for (const socket of sockets) socket.pause();
      await work().finally(() => {
        silent = false;
        for (const socket of sockets) socket.resume();
      });
    },
    async stop() {
      for (const socket of sockets) socket.destroy();
      await once(server.close(), 'close');
    },
  };
}
