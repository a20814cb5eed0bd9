import { ECDH } from 'node:crypto';
import type { PushSubscription } from '@chalkpost/accounts';
import { Invalid } from '@chalkpost/rules';

const POINT_BYTES = 65;
const SECRET_BYTES = 16;

/** With other keys, no push could ever be encrypted for this browser. */
export function checkBrowserKeys({ p256dh, auth }: PushSubscription): void {
  if (!isPoint(Buffer.from(p256dh, 'base64url')))
    throw new Invalid('p256dh must be a P-256 public key in base64url');
  if (Buffer.from(auth, 'base64url').length !== SECRET_BYTES)
    throw new Invalid(`auth must be ${SECRET_BYTES} bytes in base64url`);
}

function isPoint(key: Buffer): boolean {
  try {
    ECDH.convertKey(key, 'prime256v1');
    return key.length === POINT_BYTES;
  } catch {
    return false;
  }
}
