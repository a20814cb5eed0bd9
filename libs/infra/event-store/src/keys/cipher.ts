import { createCipheriv, createDecipheriv, randomBytes } from 'node:crypto';

const NONCE = 12;
const TAG = 16;

let unusedRandom = Buffer.alloc(0);

/**
 * AES-256-GCM, as base64 of nonce, ciphertext and tag. `context` is authenticated too, so the result cannot
 * be moved elsewhere.
 */
export function encrypt(key: Buffer, plain: Buffer, context: string): string {
  const nonce = nextNonce();
  const cipher = createCipheriv('aes-256-gcm', key, nonce).setAAD(Buffer.from(context));
  return Buffer.concat([nonce, cipher.update(plain), cipher.final(), cipher.getAuthTag()]).toString('base64');
}

export function decrypt(key: Buffer, encrypted: string, context: string): Buffer {
  const bytes = Buffer.from(encrypted, 'base64');
  const decipher = createDecipheriv('aes-256-gcm', key, bytes.subarray(0, NONCE), { authTagLength: TAG });
  decipher.setAAD(Buffer.from(context)).setAuthTag(bytes.subarray(-TAG));
  return Buffer.concat([decipher.update(bytes.subarray(NONCE, -TAG)), decipher.final()]);
}

/** Asking for random bytes costs the same for one nonce as for hundreds. */
function nextNonce(): Buffer {
  if (unusedRandom.length === 0) unusedRandom = randomBytes(256 * NONCE);
  const nonce = unusedRandom.subarray(0, NONCE);
  unusedRandom = unusedRandom.subarray(NONCE);
  return nonce;
}
