import { once } from 'node:events';
import { mkdir, rm } from 'node:fs/promises';
import { createServer, type Server, type Socket } from 'node:net';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { withShortPath } from '@chalkpost/database';
import { describeFailure, PARTS, type Parts, type Service } from '@chalkpost/host';
import type { Decision } from '@chalkpost/integrity';
import { Inject, Module, type OnApplicationBootstrap, type OnApplicationShutdown } from '@nestjs/common';
import { accounts } from '../accounts/accounts';
import { resetSecondFactor } from '../accounts/reset-second-factor';
import { checkLog } from '../auditing/check-log';
import { backUp } from '../backup/back-up';
import { heldMail } from '../backup/held-mail';
import { storeGrant } from '../connect-mail';
import { examineStores } from '../doctor/examine-stores';
import { printAccessToken } from '../doctor/mail/stored-tokens';
import type { Print } from '../printing';
import { rebuildWithProgress } from '../rebuild';
import { controlFolder, SOCKET, usesControlSocket, type Job, type Reply } from './protocol';

const jobs: Record<Job, (parts: Parts, print: Print, argument: string) => Promise<boolean>> = {
  'access-token': printAccessToken,
  accounts,
  backup: (parts, print, path) => backUp(parts, path, print),
  'held-mail': (parts, print, decision) =>
    heldMail(parts.database, (decision as Decision | '') || undefined, print),
  rebuild: rebuildWithProgress,
  verify: checkLog,
  'examine-stores': (parts, print) => examineStores(parts, parts.settings, print),
  'reset-second-factor': resetSecondFactor,
  'store-grant': storeGrant,
};

/** Only the running process can open the embedded database, so it runs the operator's commands on their behalf. */
@Module({})
class ControlServer implements OnApplicationBootstrap, OnApplicationShutdown {
  private server?: Server;

  constructor(@Inject(PARTS) private readonly parts: Parts) {}

  async onApplicationBootstrap(): Promise<void> {
    if (!usesControlSocket(this.parts.settings)) return;
    const folder = controlFolder(this.parts.settings);
    // This process holds the data folder's lock, so whatever is here was left by one that has died.
    await rm(folder, { recursive: true, force: true });
    await mkdir(folder, { mode: 0o700 });
    const server = (this.server = createServer((socket) => this.answer(socket)));
    await withShortPath(folder, (path) => once(server.listen(join(path, SOCKET)), 'listening'));
  }

  async onApplicationShutdown(): Promise<void> {
    if (this.server?.close()) await rm(controlFolder(this.parts.settings), { recursive: true, force: true });
  }

  private answer(socket: Socket): void {
    const send = (reply: Reply): void => void socket.write(`${JSON.stringify(reply)}\n`);
    // A client that disconnects stops neither the command nor this process.
    const lines = createInterface(socket).on('error', () => undefined);
    lines.once('line', (request) => {
      void this.run(request, (line) => send({ line })).then((succeeded) => {
        send({ succeeded });
        socket.end();
      });
    });
  }

  private async run(request: string, print: Print): Promise<boolean> {
    const [job = '', argument = ''] = request.split(' ');
    try {
      if (!Object.hasOwn(jobs, job))
        throw new Error('The running Chalkpost is older than this command. Restart it.');
      return await jobs[job as Job](this.parts, print, decodeURIComponent(argument));
    } catch (error) {
      print(describeFailure(error));
      return false;
    }
  }
}

export const controlSocket: Service = { name: 'control socket', module: ControlServer };
