import { createHmac, hkdfSync, randomBytes, timingSafeEqual } from 'node:crypto';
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
  | 'mail-grant'
  | 'mail-recipients'
  | 'mailbox'
  | 'password-guesses'
  | 'phone-numbers'
  | 'reply-addresses'
  | 'reply-ids'
  | 'second-factor'
  | 'student-links'
  | 'student-pages'
  | 'web-push';

const TOKEN_SIGNATURE_BYTES = 16;

/**
 * The installation's secret. Each purpose gets its own derived key, so that a key or signature is useless for
 * any other.
 */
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

  /** For a URL: the claim and the start of its HMAC, in base64url. Tokens last for years, so this layout must stay. */
  tokenFor(purpose: Purpose, claim: Buffer): string {
    const signature = this.sign(purpose, claim).subarray(0, TOKEN_SIGNATURE_BYTES);
    return Buffer.concat([claim, signature]).toString('base64url');
  }

  /**
   * Returns the claim, or undefined unless `tokenFor` would produce exactly this token from a claim of that
   * length.
   */
  claimIn(purpose: Purpose, token: string, claimBytes: number): Buffer | undefined {
    const claim = Buffer.from(token, 'base64url').subarray(0, claimBytes);
    const [given, expected] = [Buffer.from(token), Buffer.from(this.tokenFor(purpose, claim))];
    return given.length === expected.length && timingSafeEqual(given, expected) ? claim : undefined;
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
