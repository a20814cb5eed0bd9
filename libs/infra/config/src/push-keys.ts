import { createECDH } from 'node:crypto';
import type { Secret } from './secret';

export interface PushKeys {
  publicKey: string;
  privateKey: string;
}

/**
 * The VAPID key pair, in base64url. It is derived from the secret, so every process has the same pair without
 * a setting.
 */
export function pushKeys(secret: Secret): PushKeys {
  const privateKey = secret.keyFor('web-push');
  const curve = createECDH('prime256v1');
  curve.setPrivateKey(privateKey);
  return { publicKey: curve.getPublicKey('base64url'), privateKey: privateKey.toString('base64url') };
}
