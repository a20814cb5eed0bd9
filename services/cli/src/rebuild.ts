import { setImmediate } from 'node:timers/promises';
import type { Settings } from '@chalkpost/config';
import { contexts } from '@chalkpost/contexts';
import { formatCount } from '@chalkpost/contract';
import type { Parts } from '@chalkpost/host';
import { rebuildReadTables } from '@chalkpost/projections';
import { CannotStart } from '@chalkpost/runtime';
import { openExisting } from './existing-installation';
import { progressPrinter, type Print } from './printing';

/** Unlike a start, this must not replace the tables of a release that is running. */
export function openToRebuild(settings: Settings): Promise<Parts> {
  const ifMissing = 'There is no installation to rebuild. Check DATA_DIR and DATABASE_URL.';
  return openExisting(settings, ifMissing, async (db) => {
    if (await contexts.readTables.areCurrent(db)) return;
    throw new CannotStart(
      'The read tables are missing or are another release’s. Start this release, which rebuilds them itself.',
    );
  });
}

export async function rebuildWithProgress(parts: Parts, print: Print): Promise<boolean> {
  const { clock } = parts;
  const started = clock.now();
  const progress = progressPrinter(print, clock);
  print('Building fresh read tables beside the live ones.');
  const events = await rebuildReadTables(parts, async ({ events, reached }) => {
    progress(() => `${formatCount(events)} events so far, up to ${reached}`);
    // The embedded database answers without a turn of the event loop, which requests need.
    await setImmediate();
  });
  print(
    `Switched to the fresh tables: ${formatCount(events)} events in ${((clock.now() - started) / 1000).toFixed(1)} s.`,
  );
  return true;
}
