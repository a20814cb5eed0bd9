import { setImmediate } from 'node:timers/promises';
import { formatCount } from '@chalkpost/domain';
import type { Settings } from '@chalkpost/config';
import { findInstallation, isYetToBeMade, openParts, type Parts } from '@chalkpost/platform';
import { liveTables, rebuildReadTables } from '@chalkpost/read-models';
import { CannotStart, Clock } from '@chalkpost/runtime';
import type { Print } from './control/protocol';
import { progressPrinter } from './progress';

/** Unlike a start, this must neither make an installation nor replace the tables of a release that is running. */
export function openToRebuild(settings: Settings): Promise<Parts> {
  const nothingThere = new CannotStart(
    'There is no installation to rebuild. Check DATA_DIR and DATABASE_URL.',
  );
  if (isYetToBeMade(settings)) throw nothingThere;
  return openParts(settings, new Clock(), async (db) => {
    if (!(await findInstallation(db))) throw nothingThere;
    if (await liveTables.areCurrent(db)) return;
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
