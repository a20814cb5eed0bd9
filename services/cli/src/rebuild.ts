import { setImmediate } from 'node:timers/promises';
import { formatCount } from '@chalkpost/domain';
import type { Parts } from '@chalkpost/platform';
import { rebuildReadTables } from '@chalkpost/read-models';
import type { Print } from './control/protocol';

const REPORT_EVERY = 1_000;

export async function rebuildWithProgress(parts: Parts, print: Print): Promise<boolean> {
  const { clock } = parts;
  const started = clock.now();
  let reportedAt = 0;
  print('Building fresh read tables beside the live ones.');
  const events = await rebuildReadTables(parts, async ({ events, reached }) => {
    if (clock.now() - reportedAt >= REPORT_EVERY) {
      reportedAt = clock.now();
      print(`${formatCount(events)} events so far, up to ${reached}`);
    }
    // The embedded database answers without a turn of the event loop, which requests need.
    await setImmediate();
  });
  print(
    `Switched to the fresh tables: ${formatCount(events)} events in ${((clock.now() - started) / 1000).toFixed(1)} s.`,
  );
  return true;
}
