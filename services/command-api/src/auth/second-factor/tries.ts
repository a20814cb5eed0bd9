import { APIError } from 'better-auth/api';
import type { Allowance, Tally } from '../tally';

export interface Tries extends Allowance {
  name: string;
  /** Opens the refusal. */
  spent: string;
}

/** Call it before the attempt and not after a failure, or simultaneous attempts would all get their turn. */
export async function takeTry(tally: Tally, subject: string, limits: Tries[]): Promise<void> {
  for (const limit of limits) {
    const { allowed, retryAfter } = await tally.consume(keyOf(subject, limit), limit);
    if (allowed) continue;
    throw new APIError(
      'TOO_MANY_REQUESTS',
      { code: 'TOO_MANY_ATTEMPTS', message: `${limit.spent} Please try again ${inWords(retryAfter)}.` },
      { 'x-retry-after': String(retryAfter) },
    );
  }
}

export function forgetTries(tally: Tally, subject: string, limits: Tries[]): Promise<void> {
  return tally.clear(limits.map((limit) => keyOf(subject, limit)));
}

function keyOf(subject: string, { name }: Tries): string {
  return `${subject} ${name}`;
}

function inWords(seconds: number): string {
  const minutes = Math.ceil(seconds / 60);
  const words = new Intl.RelativeTimeFormat('en');
  return minutes > 90 ? words.format(Math.ceil(minutes / 60), 'hour') : words.format(minutes, 'minute');
}
