import { open, readFile, rm, writeFile } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { backUp, checkLog, examine, recoverFiles, restoreFrom, verifyBackup } from '@chalkpost/cli';
import { Settings } from '@chalkpost/config';
import { PARTS } from '@chalkpost/host';
import { filesUnder, until } from '@chalkpost/testing';
import { describeEmbedded, describeOnServer } from '../support/installation';
import { APP_SECRET, outputOf, restoreInto, restoring } from '../support/restoring';
import { postForm, sendToStudent } from '../support/students-side';

const { newFolder, steps } = restoring();
const PAGE_BYTES = 8_192;

function checksOf(chalkpost) {
  return {
    verify: () => outputOf((print) => checkLog(chalkpost.part(PARTS), print)),
    doctor: () => outputOf((print) => examine(chalkpost.variables, print)),
    backup: (path) => outputOf((print) => backUp(chalkpost.part(PARTS), path, print)),
  };
}

describeEmbedded(
  'a zeroed page in the events table',
  (chalkpost) => {
    const { verify, doctor, backup } = checksOf(chalkpost);
    let ada, bob, path;

    beforeAll(async () => {
      [bob, ada] = [await chalkpost.signUp(), await chalkpost.signUp()];
      await bob.addPerson('Leo');
      await ada.addClass(60);
      await chalkpost.settle();
      const [{ file }] = await chalkpost.sql(`select pg_relation_filepath('events') as file`);
      await chalkpost.sql('checkpoint');
      await chalkpost.stop();
      const table = await open(join(chalkpost.variables.DATA_DIR, 'postgres', file), 'r+');
      await table.write(Buffer.alloc(PAGE_BYTES), 0, PAGE_BYTES, 3 * PAGE_BYTES);
      await table.close();
      await chalkpost.restart();
      path = join(await newFolder(), 'school.backup');
    });

    it('shows in /readyz, doctor and verify', async () => {
      const readiness = await until('it is found', async () => {
        const response = await fetch(`${chalkpost.url}/readyz`);
        return response.status === 503 && response.text();
      });
      expect(readiness).toContain('1 broken stream');
      expect(await doctor()).toEqual({
        succeeded: false,
        output: expect.stringMatching(/FAIL +Streams.*roster-/),
      });
      await expect(verify()).rejects.toThrow(/roster-/);
    });

    it('fails the backup, which a restore then refuses', async () => {
      expect(await backup(path)).toEqual({
        succeeded: false,
        output: expect.stringMatching(/roster-[^]*incomplete/),
      });
      await expect(verifyBackup(path, new Settings({ APP_SECRET }), () => undefined)).rejects.toThrow(
        /damaged/,
      );
      await expect(restoreInto({ DATA_DIR: await newFolder() }, path)).rejects.toThrow(
        /roster-[^]*--salvage/,
      );
    });

    it('costs only the end of its own stream in a salvage', async () => {
      await chalkpost.stop();
      await rm(join(chalkpost.variables.DATA_DIR, 'postgres'), { recursive: true });
      const { output } = await outputOf((print) =>
        restoreFrom(path, new Settings(chalkpost.variables), print, { salvage: true }),
      );
      const kept = Number(/roster-\S+ keeps (\d+) events/.exec(output)[1]);
      await chalkpost.restart();
      await chalkpost.settle();
      expect(await bob.list('/people')).toMatchObject([{ fullName: 'Leo' }]);
      expect((await ada.list('/people')).length).toBeGreaterThan(kept / 3);
      expect([(await verify()).succeeded, (await fetch(`${chalkpost.url}/readyz`)).status]).toEqual([
        true,
        200,
      ]);
    });
  },
  { APP_SECRET },
);

describeEmbedded(
  'a handed-in file',
  (chalkpost) => {
    const { verify, doctor, backup } = checksOf(chalkpost);
    const recover = (recovery) => outputOf((print) => recoverFiles(chalkpost.part(PARTS), recovery, print));
    let stored, sound;

    beforeAll(async () => {
      const mia = await sendToStudent(chalkpost, await chalkpost.signUp());
      await postForm(mia.link, { files: new File(['My essay'], 'essay.txt') });
      stored = resolve(chalkpost.variables.DATA_DIR, 'files', (await mia.stored())[0]);
      sound = await steps(chalkpost).backUpNow();
    });

    it.each([
      ['swapped', () => writeFile(stored, 'Not mine'), 'is not the one that was stored'],
      ['cut short', () => writeFile(stored, 'My'), 'has 2 bytes, where 8 were stored'],
      ['lost', () => rm(stored), 'is missing'],
    ])('that is %s fails all three checks, and comes back from a backup', async (_, spoil, fault) => {
      await spoil();
      const failed = { succeeded: false, output: expect.stringContaining(fault) };
      await expect(verify()).rejects.toThrow(fault);
      expect([await doctor(), await backup(join(await newFolder(), 'b'))]).toEqual([failed, failed]);
      await expect(backup(sound)).rejects.toThrow('The older backup is kept');

      expect(await recover({})).toEqual(failed);
      expect((await recover({ from: sound })).succeeded).toBe(true);
      expect([await readFile(stored, 'utf8'), (await verify()).succeeded]).toEqual(['My essay', true]);
    });

    it('that is lost for good can be written off', async () => {
      await rm(stored);
      expect((await recover({ writeOff: true })).output).toContain('Wrote off 1 file');
      expect([(await verify()).succeeded, (await backup(sound)).succeeded]).toEqual([true, true]);
    });
  },
  { APP_SECRET },
);

describeOnServer(
  'a service with a data folder of its own',
  (chalkpost) => {
    it('refuses to start, and writes no file there', async () => {
      const [shared, DATA_DIR] = [chalkpost.variables.DATA_DIR, await newFolder()];
      await expect(chalkpost.restart({ DATA_DIR })).rejects.toThrow('All services must share one store');
      expect(await filesUnder(join(DATA_DIR, 'files'))).toEqual([]);
      await chalkpost.restart({ DATA_DIR: shared });
      expect((await fetch(`${chalkpost.url}/readyz`)).status).toBe(200);
    });
  },
  { APP_SECRET },
);
