import { randomBytes } from 'node:crypto';
import { mkdir, readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { writeDurably, type Clock } from '@chalkpost/runtime';
import { createTransport } from 'nodemailer';
import { Mailer, SendFailure, type Message } from './mailer';

const FILE = /^\d{13}-[0-9a-f]{12}\.eml$/;

/** Keeps each message as an `.eml` file, until there is a mail server to send it to. */
export class LocalMailbox extends Mailer {
  readonly transport = 'mailbox';
  private readonly composer = createTransport({ streamTransport: true, buffer: true, newline: 'windows' });

  constructor(
    from: string,
    private readonly folder: string,
    private readonly clock: Clock,
  ) {
    super(from);
  }

  async send(message: Message): Promise<void> {
    const now = this.clock.now();
    const composed = await this.composer.sendMail({ ...this.compose(message), date: new Date(now) });
    try {
      await mkdir(this.folder, { recursive: true, mode: 0o700 });
      await writeDurably(
        join(this.folder, `${now}-${randomBytes(6).toString('hex')}.eml`),
        composed.message as Buffer,
      );
    } catch (error) {
      const { message: reason } = error as Error;
      throw new SendFailure(reason, 'server', false, reason);
    }
  }

  /** File names, newest first. */
  async list(): Promise<string[]> {
    const names = await readdir(this.folder).catch(whenMissing([]));
    return names
      .filter((name) => FILE.test(name))
      .sort()
      .reverse();
  }

  async read(name: string): Promise<Buffer | undefined> {
    return FILE.test(name) ? readFile(join(this.folder, name)).catch(whenMissing(undefined)) : undefined;
  }
}

function whenMissing<Value>(value: Value): (error: NodeJS.ErrnoException) => Value {
  return (error) => {
    if (error.code === 'ENOENT') return value;
    throw error;
  };
}
