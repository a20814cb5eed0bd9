import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { backUp, heldMail, restoreFrom } from '@chalkpost/cli';
import { Settings } from '@chalkpost/config';
import { Database } from '@chalkpost/database';
import { PARTS } from '@chalkpost/host';
import { scratchFolders } from '@chalkpost/testing';

export const APP_SECRET = 'the secret of the tests of backups';

/** What a command prints, and whether it succeeds. */
export async function outputOf(command) {
  const lines = [];
  const succeeded = await command((line) => lines.push(line));
  return { succeeded, output: lines.join('\n') };
}

export const restoreInto = (variables, path) =>
  outputOf((print) => restoreFrom(path, new Settings({ APP_SECRET, ...variables }), print));

/** Call at the top of a test file. Gives the steps for an installation that is backed up, lost and restored. */
export function restoring() {
  const newFolder = scratchFolders();
  const steps = (chalkpost) => ({
    async backUpNow() {
      await chalkpost.settle();
      const path = join(await newFolder(), 'school.backup');
      await backUp(chalkpost.part(PARTS), path, () => undefined);
      return path;
    },

    /** The same address and mail server, on new stores. */
    async startAgainFrom(path, stores) {
      await chalkpost.stop();
      await rm(chalkpost.variables.DATA_DIR, { recursive: true });
      const changes = { DATA_DIR: await newFolder(), ...stores };
      await restoreInto({ ...chalkpost.variables, ...changes }, path);
      await chalkpost.restart(changes);
    },

    heldMail: (decision?) => outputOf((print) => heldMail(chalkpost.part(Database), decision, print)),
  });
  return { newFolder, steps };
}
