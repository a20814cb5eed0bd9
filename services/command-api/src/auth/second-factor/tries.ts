import type { Sql } from '@chalkpost/database';
import { sql } from 'kysely';
import { tooManyTries } from '../refusals';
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
    throw tooManyTries(
      'TOO_MANY_ATTEMPTS',
      `${limit.spent} Please try again ${inWords(retryAfter)}.`,
      retryAfter,
    );
  }
}

export function forgetTries(tally: Tally, subject: string, limits: Tries[]): Promise<void> {
  return tally.clear(limits.map((limit) => keyOf(subject, limit)));
}

/** Of every kind, with whatever else the transaction removes. */
export async function forgetAllTries(transaction: Sql, subject: string): Promise<void> {
  await sql`delete from auth_rate_limits where key like ${`${subject} %`}`.execute(transaction);
}

function keyOf(subject: string, { name }: Tries): string {
  return `${subject} ${name}`;
}

function inWords(seconds: number): string {
  const minutes = Math.ceil(seconds / 60);
  const words = new Intl.RelativeTimeFormat('en');
  return minutes > 90 ? words.format(Math.ceil(minutes / 60), 'hour') : words.format(minutes, 'minute');
}
