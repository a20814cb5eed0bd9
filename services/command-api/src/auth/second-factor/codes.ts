import { randomInt } from 'node:crypto';
import { limits } from '@chalkpost/contract';
import { constantTimeEqual } from 'better-auth/crypto';
import { Secret, TOTP } from 'otpauth';
import { z } from 'zod';
import { refusal } from '../refusals';
import type { AttemptLimit } from './attempt-limits';

/** Apps show a code with a space in it. */
export const typedCode = z
  .string()
  .max(limits.typedCode)
  .transform((code) => code.replace(/\s/g, ''));

const message = 'Too many wrong codes.';

export const shortCodeLimits: AttemptLimit[] = [
  { name: 'code', max: 5, window: 15 * 60, message },
  { name: 'code-daily', max: 20, window: 24 * 60 * 60, message },
];

/** Counted apart, so that a stranger's guesses at six digits cannot shut the owner out for a day. */
export const backupCodeLimits: AttemptLimit[] = [{ name: 'backup-code', max: 5, window: 15 * 60, message }];

export function wrongCode(): Error {
  return refusal('BAD_REQUEST', 'WRONG_CODE', 'That code is wrong, or has been used already.');
}

export function newAuthenticator(address: string): { key: string; uri: string } {
  const secret = new Secret({ size: 20 });
  return { key: secret.base32, uri: new TOTP({ issuer: 'Chalkpost', label: address, secret }).toString() };
}

/** The 30-second step whose code this is. A phone's clock may be one step off. */
export function stepOf(code: string, key: string, timestamp: number): number | undefined {
  if (!/^\d{6}$/.test(code)) return undefined;
  const totp = new TOTP({ secret: key });
  const offset = totp.validate({ token: code, timestamp, window: 1 });
  return offset === null ? undefined : totp.counter({ timestamp }) + offset;
}

export function newTextCode(): string {
  return String(randomInt(1_000_000)).padStart(6, '0');
}

export function isTextCode(code: string, expected: string | undefined): boolean {
  return expected !== undefined && constantTimeEqual(code, expected);
}
