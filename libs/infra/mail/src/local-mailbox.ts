import { randomBytes } from 'node:crypto';
import { mkdir, open, readdir, readFile, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { isDiskFull, StoreUnavailable, syncToDisk, writeDurably, type Clock } from '@chalkpost/runtime';
import { createTransport } from 'nodemailer';
import { Mailer, type Message } from './mailer';
import { SendFailure } from './send-failure';

const FILE = /^\d{13}-[0-9a-f]{12}\.eml$/;
const ABOUT = 'X-Chalkpost-About: ';

/** Keeps each message as an `.eml` file, until there is a mail server to send it to. */
export class LocalMailbox extends Mailer {
  readonly transport = 'mailbox';
  private readonly composer = createTransport({ streamTransport: true, buffer: true, newline: 'windows' });

  constructor(
    from: string,
    private readonly folder: string,
    private readonly clock: Clock,
    private readonly isAnyErased: (ids: string[]) => Promise<boolean>,
  ) {
    super(from);
  }

  async send(message: Message): Promise<void> {
    const now = this.clock.now();
    const composed = await this.composer.sendMail({ ...this.compose(message), date: new Date(now) });
    const { about = [] } = message;
    const labels = Buffer.from(about.map((id) => `${ABOUT}${id}\r\n`).join(''));
    const path = join(this.folder, `${now}-${randomBytes(6).toString('hex')}.eml`);
    try {
      await mkdir(this.folder, { recursive: true, mode: 0o700 });
      await writeDurably(path, Buffer.concat([labels, composed.message as Buffer]));
    } catch (error) {
      // As with any unavailable store, this is not counted as the message's failure, and adds no backoff.
      if (isDiskFull(error)) throw new StoreUnavailable('The local mailbox', error);
      const { message: reason } = error as Error;
      throw new SendFailure(reason, 'server', false, reason);
    }
    // An erasure destroys the key and then clears the mailbox. This writes and then checks the key, so one of
    // the two always sees the other.
    if (await this.isAnyErased(about).catch(() => false)) await rm(path, { force: true });
  }

  /** Removes every message about this teacher or person, also one that a crash left half written. */
  async forget(id: string): Promise<void> {
    const names = await readdir(this.folder).catch(whenMissing([]));
    for (const path of names.map((name) => join(this.folder, name)))
      if (await isAbout(path, id).catch(whenMissing(false))) await rm(path, { force: true });
    if (names.length > 0) await syncToDisk(this.folder);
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

/** The labels come first, so no more of a message is read. */
async function isAbout(path: string, id: string): Promise<boolean> {
  const file = await open(path);
  try {
    for await (const line of file.readLines({ autoClose: false, highWaterMark: 1024 })) {
      if (!line.startsWith(ABOUT)) break;
      if (line === ABOUT + id) return true;
    }
    return false;
  } finally {
    await file.close();
  }
}

function whenMissing<Value>(value: Value): (error: NodeJS.ErrnoException) => Value {
  return (error) => {
    if (error.code === 'ENOENT') return value;
    throw error;
  };
}
