import { createHash, randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { readdir, realpath, rm } from 'node:fs/promises';
import { connect, createServer } from 'node:net';
import { join } from 'node:path';
import { CannotStart } from '@chalkpost/runtime';
import { withShortPath } from './short-path';

type Unlock = () => Promise<void>;

const LOCK = /^lock-[0-9a-f]{8}\.sock$/;

/**
 * A second process would corrupt the database. The lock is a listening socket, because the kernel closes it
 * when its process ends: there is no stale process id and no timeout to wait for. Each contender first
 * listens on its own socket, and then tries to connect to all the others. Of any two, the later to listen
 * finds the earlier, so they cannot both proceed.
 */
export async function lockFolder(folder: string): Promise<Unlock> {
  if (process.platform === 'win32') return lockByPipe(folder);
  const own = `lock-${randomBytes(4).toString('hex')}.sock`;
  return withShortPath(folder, async (path) => {
    const close = await listenOn(join(path, own)).catch((error: Error) => {
      throw new CannotStart(`The data folder ${folder} cannot be locked: ${error.message}`);
    });
    const unlock = (): Promise<void> => close().then(() => rm(join(folder, own), { force: true }));
    for (const other of (await readdir(folder)).filter((name) => LOCK.test(name) && name !== own)) {
      if (await isHeld(join(path, other))) {
        await unlock();
        throw inUse(folder);
      }
      await rm(join(folder, other), { force: true });
    }
    return unlock;
  });
}

async function lockByPipe(folder: string): Promise<Unlock> {
  const name = createHash('sha256')
    .update(await realpath(folder))
    .digest('hex');
  return listenOn(`\\\\.\\pipe\\chalkpost-${name}`).catch(() => {
    throw inUse(folder);
  });
}

async function listenOn(path: string): Promise<Unlock> {
  const server = createServer((socket) => socket.destroy()).unref();
  await once(server.listen(path), 'listening');
  return async () => void (await once(server.close(), 'close'));
}

async function isHeld(path: string): Promise<boolean> {
  const socket = connect(path);
  try {
    await once(socket, 'connect');
    return true;
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    return code !== 'ECONNREFUSED' && code !== 'ENOENT';
  } finally {
    socket.destroy();
  }
}

function inUse(folder: string): CannotStart {
  return new CannotStart(
    `The data folder ${folder} is in use by another Chalkpost. Stop that one first, or set DATA_DIR to another folder.`,
  );
}
