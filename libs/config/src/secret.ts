import { createHmac, hkdfSync, randomBytes } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import { mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import { writeDurably } from '@chalkpost/runtime';
import type { Settings } from './settings';

/** Stored data depends on these names: add to them, and never change one. */
export type Purpose =
  | 'auditor-links'
  | 'auth'
  | 'backup-codes'
  | 'backups'
  | 'calendar-feeds'
  | 'command-ids'
  | 'fingerprint'
  | 'history-seals'
  | 'key-wrapping'
  | 'mailbox'
  | 'password-guesses'
  | 'phone-numbers'
  | 'reply-addresses'
  | 'reply-ids'
  | 'second-factor'
  | 'student-links'
  | 'student-pages'
  | 'web-push';

/** The installation's secret. Each use gets a key of its own, so that none can stand in for another. */
export class Secret {
  readonly #value: string;
  readonly #keys = new Map<Purpose, Buffer>();

  constructor(value: string) {
    this.#value = value;
  }

  keyFor(purpose: Purpose): Buffer {
    const key =
      this.#keys.get(purpose) ?? Buffer.from(hkdfSync('sha256', this.#value, 'chalkpost', purpose, 32));
    this.#keys.set(purpose, key);
    return key;
  }

  sign(purpose: Purpose, message: string | Buffer): Buffer {
    return createHmac('sha256', this.keyFor(purpose)).update(message).digest();
  }
}

export function findSecret({ appSecret, dataDir }: Settings): Secret | undefined {
  if (appSecret) return new Secret(appSecret);
  const file = join(dataDir, 'secret');
  return existsSync(file) ? new Secret(readFileSync(file, 'utf8').trim()) : undefined;
}

export async function makeSecret({ dataDir }: Settings): Promise<Secret> {
  const value = randomBytes(32).toString('base64url');
  await mkdir(dataDir, { recursive: true, mode: 0o700 });
  await writeDurably(join(dataDir, 'secret'), `${value}\n`);
  return new Secret(value);
}
