import { counted } from '@chalkpost/contract';
import type { Sql } from '@chalkpost/database';
import { sql } from 'kysely';
import type { AuthRateLimiter, RateLimit } from '../rate-limits/auth-rate-limiter';
import { tooManyAttempts } from '../refusals';

export interface AttemptLimit extends RateLimit {
  name: string;
  /** The refusal's first sentence. */
  message: string;
}

/** Call it before the attempt and not after a failure, or simultaneous attempts would all get their turn. */
export async function countAttempt(
  rateLimiter: AuthRateLimiter,
  subject: string,
  limits: AttemptLimit[],
): Promise<void> {
  for (const limit of limits) {
    const { allowed, retryAfter } = await rateLimiter.consume(keyOf(subject, limit), limit);
    if (allowed) continue;
    throw tooManyAttempts(
      'TOO_MANY_ATTEMPTS',
      `${limit.message} Please try again ${inWords(retryAfter)}.`,
      retryAfter,
    );
  }
}

export function resetAttempts(
  rateLimiter: AuthRateLimiter,
  subject: string,
  limits: AttemptLimit[],
): Promise<void> {
  return rateLimiter.clear(limits.map((limit) => keyOf(subject, limit)));
}

/** Resets every limit of one subject, as part of a larger transaction. */
export async function resetAllAttempts(transaction: Sql, subject: string): Promise<void> {
  await sql`delete from auth_rate_limits where key like ${`${subject} %`}`.execute(transaction);
}

function keyOf(subject: string, { name }: AttemptLimit): string {
  return `${subject} ${name}`;
}

function inWords(seconds: number): string {
  const minutes = Math.ceil(seconds / 60);
  return `in ${minutes > 90 ? counted(Math.ceil(minutes / 60), 'hour') : counted(minutes, 'minute')}`;
}
