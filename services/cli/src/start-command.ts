import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { readEnvironment, Settings } from '@chalkpost/config';
import { log } from '@chalkpost/runtime';
import type { Service } from './services';
import { start, type Running } from './start';

/** Longer than this and something is stuck. Nothing acknowledged is lost by ending the process. */
const LONGEST_STOP = 20_000;

export async function startCommand(service?: Service): Promise<void> {
  const stopAsked = new Promise((resolve) => process.on('SIGTERM', resolve).on('SIGINT', resolve));
  const settings = new Settings(readEnvironment());
  const webRoot = join(dirname(fileURLToPath(import.meta.url)), '..', 'web');
  const running = await start({ settings, webRoot, service });
  console.log(greeting(settings, running, service));

  await stopAsked;
  setTimeout(() => {
    log.error('Stopping took too long');
    process.exit(1);
  }, LONGEST_STOP).unref();
  await running.stop();
}

function greeting(settings: Settings, { mailboxToken }: Running, service?: Service): string {
  const { publicUrl, host, port } = settings;
  if (service && service !== 'command-api')
    return `Chalkpost's ${service} is ready, with health checks at http://${host}:${port}/readyz`;
  const lines = [`Chalkpost is ready at ${publicUrl}${mailboxToken ? `/?token=${mailboxToken}` : ''}`];
  if (mailboxToken)
    lines.push(
      `Until SMTP_URL is set, mail stays in the local mailbox: ${publicUrl}/mailbox?token=${mailboxToken}`,
    );
  if (!settings.studentLinks) {
    lines.push(
      'PUBLIC_URL points at this machine, so mail to students has no link and asks for a reply instead.',
    );
  }
  return lines.join('\n');
}
