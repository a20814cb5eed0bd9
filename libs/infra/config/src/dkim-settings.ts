import { createPrivateKey } from 'node:crypto';
import { CannotStart } from '@chalkpost/runtime';
import { z } from 'zod';
import { readText } from './environment';

const dnsName = z.string().regex(/^[\w-]+(\.[\w-]+)*$/, 'must be a name as in DNS');

export const dkimVariables = z.object({
  DKIM_KEY_FILE: z.string().optional(),
  DKIM_SELECTOR: dnsName.optional(),
  DKIM_DOMAIN: dnsName.optional(),
});

export interface DkimSettings {
  domainName: string;
  keySelector: string;
  privateKey: string;
}

export function toDkimSettings(
  given: z.infer<typeof dkimVariables>,
  mailFrom: string,
): DkimSettings | undefined {
  const { DKIM_KEY_FILE: file, DKIM_SELECTOR: keySelector, DKIM_DOMAIN: domain } = given;
  if (!(file ?? keySelector ?? domain)) return undefined;
  if (!file || !keySelector)
    throw new CannotStart('DKIM_KEY_FILE and DKIM_SELECTOR must both be set to sign mail');
  return {
    domainName: domain ?? mailFrom.slice(mailFrom.lastIndexOf('@') + 1),
    keySelector,
    privateKey: readKey(file),
  };
}

/** Checked here, since nodemailer would quietly send unsigned mail with a key that it cannot use. */
function readKey(file: string): string {
  try {
    const pem = readText(file);
    if (createPrivateKey(pem).asymmetricKeyType === 'rsa') return pem;
  } catch (error) {
    throw new CannotStart(
      `DKIM_KEY_FILE cannot be read as a private key in PEM: ${(error as Error).message}`,
    );
  }
  throw new CannotStart('DKIM_KEY_FILE must hold an RSA key');
}
