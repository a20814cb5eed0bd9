import { createHash, createPrivateKey, createPublicKey, sign, verify, type KeyObject } from 'node:crypto';
import type { Secret } from '@chalkpost/config';

/** What stands before an Ed25519 seed in PKCS #8, and before a public key in SPKI (RFC 8410). */
const PRIVATE_PREFIX = Buffer.from('302e020100300506032b657004220420', 'hex');
const PUBLIC_PREFIX = Buffer.from('302a300506032b6570032100', 'hex');

/** The installation's Ed25519 key. It derives from the secret, so it is the same in every process and after a restore. */
export class SealingKey {
  readonly #key: KeyObject;
  /** 32 bytes, in hex. */
  readonly publicKey: string;

  constructor(secret: Secret) {
    const key = Buffer.concat([PRIVATE_PREFIX, secret.keyFor('history-seals')]);
    this.#key = createPrivateKey({ key, format: 'der', type: 'pkcs8' });
    const spki = createPublicKey(this.#key).export({ format: 'der', type: 'spki' });
    this.publicKey = spki.subarray(PUBLIC_PREFIX.length).toString('hex');
  }

  sign(message: string): string {
    return sign(null, Buffer.from(message), this.#key).toString('hex');
  }
}

export function isSignedBy(publicKey: string, message: Buffer, signature: string): boolean {
  const key = Buffer.concat([PUBLIC_PREFIX, Buffer.from(publicKey, 'hex')]);
  return verify(null, message, { key, format: 'der', type: 'spki' }, Buffer.from(signature, 'hex'));
}

/** Each line's digest covers the line and all before it, so a verifier can name the very line that was touched. */
export function nextDigest(previous: string, opening: string | Buffer): string {
  return createHash('sha256').update(`${previous}\n`).update(opening).digest('hex');
}
