import { once } from 'node:events';
import { connect, type Socket } from 'node:net';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import type { Settings } from '@chalkpost/config';
import { withShortPath } from '@chalkpost/database';
import type { Print } from '../printing';
import { controlFolder, SOCKET, usesControlSocket, type Job, type Reply } from './protocol';

/**
 * Asks the running process to run a command, and returns whether it succeeded. Returns undefined if none is
 * running.
 */
export async function askRunning(
  settings: Settings,
  job: Job,
  print: Print,
  argument?: string,
): Promise<boolean | undefined> {
  const socket = usesControlSocket(settings)
    ? await withShortPath(controlFolder(settings), knock)
    : undefined;
  if (!socket) return undefined;
  socket.write(argument === undefined ? `${job}\n` : `${job} ${encodeURIComponent(argument)}\n`);
  for await (const text of createInterface(socket)) {
    const reply = JSON.parse(text) as Reply;
    if ('succeeded' in reply) return reply.succeeded;
    print(reply.line);
  }
  throw new Error('Chalkpost stopped before it had finished. Nothing is lost: run this again.');
}

async function knock(folder: string): Promise<Socket | undefined> {
  const socket = connect(join(folder, SOCKET));
  try {
    await once(socket, 'connect');
    return socket;
  } catch (error) {
    if (['ENOENT', 'ECONNREFUSED'].includes((error as NodeJS.ErrnoException).code ?? '')) return undefined;
    throw error;
  }
}
