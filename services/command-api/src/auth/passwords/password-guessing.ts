import type { Secret } from '@chalkpost/config';
import type { BetterAuthPlugin, GenericEndpointContext } from 'better-auth';
import { createAuthMiddleware, getSessionFromCtx, isAPIError } from 'better-auth/api';
import type { AuthDependencies } from '../auth-dependencies';
import { tooManyAttempts } from '../refusals';

const WRONG_PASSWORDS = { window: 15 * 60, max: 20 };
const KNOWN_BROWSER = 'known_browser';
const YEAR = 365 * 24 * 60 * 60;

/** Each has a rate limit of its own, so that a stranger who uses one up does not lock the owner out. */
const guessers = ['stranger', 'known browser', 'signed in'] as const;

interface Guess {
  key: string;
  email: string;
}

/**
 * Limits wrong passwords by e-mail address, from however many clients they come and whether or not it has
 * an account. An attempt is counted before it is checked and taken back unless it was wrong, so simultaneous ones gain nothing.
 */
export function limitGuessing({ settings, secret, rateLimiter }: AuthDependencies): BetterAuthPlugin {
  const counted = new WeakMap<Request, Guess>();

  const count = createAuthMiddleware(async (ctx) => {
    const guess = await guessIn(ctx, secret);
    if (!guess || !ctx.request) return;
    const { allowed, retryAfter } = await rateLimiter.consume(guess.key, WRONG_PASSWORDS);
    if (allowed) return void counted.set(ctx.request, guess);
    const message = 'Too many wrong passwords. Try again in 15 minutes, or reset your password.';
    throw tooManyAttempts('TOO_MANY_GUESSES', message, retryAfter);
  });

  const refund = createAuthMiddleware(async (ctx) => {
    const guess = ctx.request && counted.get(ctx.request);
    if (!guess || wasWrong(ctx.path, ctx.context.returned)) return;
    await rateLimiter.refund(guess.key);
    if (ctx.path !== '/sign-in/email') return;
    const { name, attributes } = ctx.context.createAuthCookie(KNOWN_BROWSER, { maxAge: YEAR });
    ctx.setCookie(name, digest(secret, 'cookie', guess.email), attributes);
  });

  const matcher = (): boolean => settings.rateLimits;
  return {
    id: 'limit-guessing',
    hooks: { before: [{ matcher, handler: count }], after: [{ matcher, handler: refund }] },
  };
}

export function resetGuessCounts({ secret, rateLimiter }: AuthDependencies, email: string): Promise<void> {
  return rateLimiter.clear(guessers.map((guesser) => digest(secret, guesser, email)));
}

/**
 * A sign-in is wrong unless it gets as far as being asked for a code. That includes the right password for
 * an unconfirmed account, or the count would tell a stranger who has signed up that the address had been free.
 * Other routes refuse for reasons of their own too, such as a mistyped phone number, and those are no guesses.
 */
function wasWrong(path: string, response: unknown): boolean {
  if (!isAPIError(response)) return false;
  const code = response.body?.code;
  if (path !== '/sign-in/email') return code === 'INVALID_PASSWORD';
  return code !== 'SECOND_FACTOR_REQUIRED' && code !== 'ACCOUNT_SUSPENDED';
}

/** Any route that takes the password of whoever is signed in could be used to guess it too. */
async function guessIn(ctx: GenericEndpointContext, secret: Secret): Promise<Guess | undefined> {
  const { email, password, currentPassword } = (ctx.body ?? {}) as Record<string, unknown>;
  if (ctx.path === '/sign-up/email' || (password ?? currentPassword) === undefined) return;
  const by = (guesser: (typeof guessers)[number], email: string): Guess => ({
    key: digest(secret, guesser, email),
    email,
  });

  if (ctx.path !== '/sign-in/email') {
    const session = await getSessionFromCtx(ctx);
    return session ? by('signed in', session.user.email) : undefined;
  }
  if (typeof email !== 'string') return;
  const cookie = ctx.getCookie(ctx.context.createAuthCookie(KNOWN_BROWSER).name);
  return by(cookie === digest(secret, 'cookie', email) ? 'known browser' : 'stranger', email);
}

function digest(secret: Secret, purpose: string, email: string): string {
  return secret.sign('password-guesses', `${purpose} ${email.toLowerCase()}`).toString('base64url');
}
