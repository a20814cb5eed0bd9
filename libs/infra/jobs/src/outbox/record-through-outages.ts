import { isOutage } from '@chalkpost/database';
import { Clock, log, waitUntil } from '@chalkpost/runtime';

const TRY_AGAIN_AFTER = 500;

/** Retries the append for as long as a store is unavailable. To give up would be to forget that mail was sent, and to send it again. */
export async function recordThroughOutages(clock: Clock, append: () => Promise<unknown>): Promise<void> {
  for (;;) {
    try {
      return void (await append());
    } catch (err) {
      if (!isOutage(err)) throw err;
      log.warn({ err }, 'Mail that has been sent waits to be recorded');
      await waitUntil(clock, clock.now() + TRY_AGAIN_AFTER);
    }
  }
}
