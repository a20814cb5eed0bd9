import type { Clock } from '@chalkpost/runtime';
import type { GenericEndpointContext, Session } from 'better-auth';
import { z } from 'zod';
import { refusal } from '../refusals';

const RECENT = 10 * 60_000;

export const withPassword = z.object({ password: z.string().optional() });

export async function hasPassword({ context }: GenericEndpointContext, userId: string): Promise<boolean> {
  return Boolean((await context.internalAdapter.findCredentialAccount(userId))?.password);
}

/**
 * A browser that was left signed in must not be enough to take an account over. So this asks for the
 * password, or else for a recent sign-in. It never responds with 401, which pages take as being signed out.
 */
export async function proveOwnership(
  { context }: GenericEndpointContext,
  session: Session,
  password: string | undefined,
  clock: Clock,
): Promise<void> {
  const hash = (await context.internalAdapter.findCredentialAccount(session.userId))?.password;
  if (hash) {
    if (password && (await context.password.verify({ hash, password }))) return;
    throw refusal('BAD_REQUEST', 'INVALID_PASSWORD', 'That is not your password');
  }
  if (isRecent(session, clock)) return;
  throw refusal('FORBIDDEN', 'SIGN_IN_AGAIN', 'Log out and in again, and then do this within 10 minutes');
}

/** Like `proveOwnership`, but a recent sign-in is enough for a teacher who has a password too. */
export async function requireRecentSignIn(
  ctx: GenericEndpointContext,
  session: Session,
  password: string | undefined,
  clock: Clock,
): Promise<void> {
  if (password === undefined && isRecent(session, clock)) return;
  if (password === undefined && (await hasPassword(ctx, session.userId)))
    throw refusal(
      'FORBIDDEN',
      'SIGN_IN_AGAIN',
      'You signed in over 10 minutes ago. Enter your password to go on.',
    );
  await proveOwnership(ctx, session, password, clock);
}

function isRecent({ createdAt }: Session, clock: Clock): boolean {
  return clock.now() - createdAt.getTime() < RECENT;
}
