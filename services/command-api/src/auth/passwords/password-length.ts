import { isLongerThan, isShorterThan, limits } from '@chalkpost/contract';
import type { BetterAuthPlugin } from 'better-auth';
import { createAuthMiddleware } from 'better-auth/api';
import { refusal } from '../refusals';

const fieldAt: Partial<Record<string, string>> = {
  '/sign-up/email': 'password',
  '/reset-password': 'newPassword',
};

/** better-auth's own check counts an emoji twice, so it is given twice the room, and this one decides. */
export function passwordLength(): BetterAuthPlugin {
  const handler = createAuthMiddleware(({ path, body }) => {
    const password = (body as Record<string, unknown> | undefined)?.[fieldAt[path] ?? ''];
    return Promise.resolve(typeof password === 'string' ? refuseBadLength(password) : undefined);
  });
  return {
    id: 'password-length',
    hooks: { before: [{ matcher: ({ path = '' }) => Object.hasOwn(fieldAt, path), handler }] },
  };
}

export function refuseBadLength(password: string): void {
  const message = `A password has ${limits.shortestPassword} to ${limits.password} characters`;
  if (isShorterThan(password, limits.shortestPassword))
    throw refusal('BAD_REQUEST', 'PASSWORD_TOO_SHORT', message);
  if (isLongerThan(password, limits.password)) throw refusal('BAD_REQUEST', 'PASSWORD_TOO_LONG', message);
}
