import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { readEnvironment, type Settings } from '@chalkpost/config';
import { contexts } from '@chalkpost/contexts';
import { Calendar, machineZone, seed, SteppingClock, type SignIn } from '@chalkpost/demo';
import { host, listen } from '@chalkpost/host';
import { CannotStart } from '@chalkpost/runtime';
import { servicesToStart } from '../start';
import { demoSettings } from './demo-settings';

const LONGEST_STOP = 20_000;

/** The whole life of `chalkpost demo`. However it ends, short of SIGKILL, its folder goes with it. */
export async function runDemo(): Promise<never> {
  const stopping = new AbortController();
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => stopping.abort());
  stopping.signal.addEventListener('abort', () => setTimeout(() => process.exit(1), LONGEST_STOP).unref());
  try {
    const folder = mkdtempSync(join(tmpdir(), 'chalkpost-demo-'));
    process.on('exit', () => rmSync(folder, { recursive: true, force: true, maxRetries: 3 }));
    await serveDemo(demoSettings(readEnvironment(), folder), stopping.signal);
    process.exit(0);
  } catch (error) {
    if (error === stopping.signal.reason) process.exit(0);
    console.error(error instanceof CannotStart ? `The demo cannot start.\n${error.message}` : error);
    process.exit(1);
  }
}

async function serveDemo(settings: Settings, stopping: AbortSignal): Promise<void> {
  const stopAsked = once(stopping, 'abort');
  await refuseBusyPort(settings);
  console.log(`Making a term of made-up homework in ${settings.dataDir}`);
  const clock = new SteppingClock();
  const calendar = new Calendar(clock.now(), machineZone());
  clock.set(calendar.start);
  const running = await host(contexts, servicesToStart(), settings, clock);
  try {
    const signIn = await seed(running, clock, calendar, { stopping, print: console.log });
    console.log(welcome(running.greeting, signIn));
    await stopAsked;
  } finally {
    await running.stop();
  }
}

/** The product itself would find out only after making its database, which takes seconds. */
async function refuseBusyPort(settings: Settings): Promise<void> {
  const probe = createServer((socket) => socket.destroy());
  await listen({ listen: (port, address) => once(probe.listen(port, address), 'listening') }, settings);
  await once(probe.close(), 'close');
}

function welcome(greeting: string, { email, password }: SignIn): string {
  const [site, mailbox] = greeting.match(/http\S+/g) ?? [];
  return `
The Chalkpost demo is ready at ${site}

  E-mail:   ${email}
  Password: ${password}

No mail is sent out. Read it, and open students' links, in the local mailbox: ${mailbox}
Ctrl+C stops the demo and deletes its data.`;
}
