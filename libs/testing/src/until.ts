import { setTimeout } from 'node:timers/promises';

/** Only so that a test which would never pass ends. It is no claim about speed. */
const GIVE_UP_AFTER = 45_000;

/** Asks until the answer is truthy, for things that happen in the background and announce nothing. */
export async function until<Value>(
  what: string,
  ask: () => Value | Promise<Value>,
  patience = GIVE_UP_AFTER,
): Promise<NonNullable<Value>> {
  const deadline = Date.now() + patience;
  while (Date.now() < deadline) {
    const value = await ask();
    if (value) return value;
    await setTimeout(15);
  }
  throw new Error(`Gave up waiting until ${what}`);
}
