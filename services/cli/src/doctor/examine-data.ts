import type { Secret, Settings } from '@chalkpost/config';
import { contexts } from '@chalkpost/contexts';
import { counted } from '@chalkpost/contract';
import { KeyRing } from '@chalkpost/event-store';
import { openFileStore } from '@chalkpost/files';
import type { Stores } from '@chalkpost/host';
import { checkFiles, listFaults, LogCheck, NamedFiles, refuseOtherStore } from '@chalkpost/integrity';
import { Clock } from '@chalkpost/runtime';
import { HOW_TO_FIX_FILES, HOW_TO_FIX_LOG } from '../backup/advice';
import type { Checklist } from './checklist';

/** Verifies every hash chain, and reads every file that an event refers to. */
export async function examineData(
  { database, log, keys }: Stores & { keys?: KeyRing },
  secret: Secret,
  settings: Settings,
  list: Checklist,
): Promise<void> {
  const check = await LogCheck.begin(log, database.sql);
  const named = new NamedFiles(keys ?? (await KeyRing.open(database, secret)), contexts.catalog);
  await list.check('Streams', async () => {
    refuse(await check.run((events) => named.gather(events)), HOW_TO_FIX_LOG);
    return 'every chain holds, and no event is missing';
  });
  const files = await openFileStore(settings, new Clock());
  await list.check('Stored files', async () => {
    const faults = await checkFiles(named, { files, log }, check.head);
    refuse(
      faults.map(({ fault }) => fault),
      HOW_TO_FIX_FILES,
    );
    await refuseOtherStore(database.sql, files, settings);
    return `${counted(named.all().length, 'file')} as the log says`;
  });
  files.close();
}

function refuse(faults: string[], advice: string): void {
  if (faults.length > 0) throw new Error([...listFaults(faults), advice].join(' '));
}
