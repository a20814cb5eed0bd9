import { randomBytes } from 'node:crypto';
import { copyFile, mkdir, readdir, readFile, rename, rm, stat, symlink, writeFile } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { examine, verifyBackup } from '@chalkpost/cli';
import { Settings } from '@chalkpost/config';
import { filesUnder, scratchFolders, until } from '@chalkpost/testing';
import { describeEmbedded } from '../support/installation';
import { APP_SECRET, outputOf, restoreInto } from '../support/restoring';
import { upload } from '../support/students-side';

const FROZEN = 'e2e/api/fixtures/format-1.backup';
const newFolder = scratchFolders();

describeEmbedded(
  'daily backups',
  (chalkpost) => {
    const inData = (...names) => join(chalkpost.variables.DATA_DIR, ...names);
    const daily = (day) => `daily-2027-03-${String(day).padStart(2, '0')}.backup`;
    const kept = async () => (await readdir(inData('backups')).catch(() => [])).sort();
    const doctor = async () =>
      /.*Daily backups.*/.exec((await outputOf((print) => examine(chalkpost.variables, print))).output)[0];
    const becomes = (names) => until(`${names} are kept`, async () => String(await kept()) === String(names));

    it('are not made at the start, and one that fails is reported and harms nothing', async () => {
      expect(await doctor()).toMatch(/^ok .*none yet/);
      await writeFile(inData('backups'), 'in the way');
      await chalkpost.travelTo('2027-03-01T10:00Z');
      await until('the doctor reports it', async () =>
        /^FAIL.*2027-03-01T10:00.*EEXIST/.test(await doctor()),
      );
      expect((await fetch(`${chalkpost.url}/readyz`)).status).toBe(200);

      await rm(inData('backups'));
      await mkdir(inData('backups'));
      for (const name of [`${daily(1)}.left-by-a-crash.draft`, 'mine.backup'])
        await writeFile(inData('backups', name), '');
      await chalkpost.travelTo('2027-03-01T11:01Z');
      await becomes([daily(1), 'mine.backup']);
      await until('the doctor is content', async () => /^ok .*daily-2027-03-01/.test(await doctor()));
    });

    it('are the newest seven, or as many as are asked for, through restarts', async () => {
      await chalkpost.signUp();
      for (let day = 2; day <= 9; day++) {
        await chalkpost.travelTo(`2027-03-0${day}T00:01Z`);
        await until('it is made', async () => (await kept()).includes(daily(day)));
      }
      await becomes([...[3, 4, 5, 6, 7, 8, 9].map(daily), 'mine.backup']);

      await chalkpost.restart({ DAILY_BACKUPS: '2' });
      await chalkpost.travelTo('2027-03-09T00:10Z');
      await becomes([daily(8), daily(9), 'mine.backup']);
      const settings = new Settings(chalkpost.variables);
      const { output } = await outputOf((print) =>
        verifyBackup(inData('backups', daily(9)), settings, print),
      );
      expect(output).toMatch(/is whole[^]*as of 2027-03-09T00:01/);
    });

    async function nextDay(day) {
      await chalkpost.travelTo(`2027-03-${day}T00:01Z`);
      await until('it is made', async () => (await kept()).includes(daily(day)));
    }

    it('hold one copy of a file between them', async () => {
      const film = randomBytes(2 ** 20);
      await upload(await chalkpost.signUp(), 'film.bin', film);
      for (const day of [10, 11]) await nextDay(day);
      await becomes([daily(10), daily(11), 'mine.backup', 'pool']);
      const sizes = await Promise.all(
        (await filesUnder(inData('backups'))).map(
          async (path) => (await stat(resolve(inData('backups'), path))).size,
        ),
      );
      expect(Math.round(sizes.reduce((sum, size) => sum + size) / film.length)).toBe(1);

      const DATA_DIR = await newFolder();
      await restoreInto({ DATA_DIR }, inData('backups', daily(10)));
      const [restored] = await filesUnder(join(DATA_DIR, 'files'));
      expect((await readFile(resolve(DATA_DIR, 'files', restored))).equals(film)).toBe(true);
    });

    it('fail the doctor when the newest is cut off or unreadable, or has lost its pool', async () => {
      const [newest, aside] = [inData('backups', daily(11)), await newFolder()];
      await rename(inData('backups', 'pool'), join(aside, 'pool'));
      expect(await doctor()).toMatch(/^FAIL.*daily-2027-03-11.*needs the folder "pool"/);
      await rename(join(aside, 'pool'), inData('backups', 'pool'));
      const whole = await readFile(newest);
      for (const length of [whole.length - 50, 130]) {
        await writeFile(newest, whole.subarray(0, length));
        expect(await doctor()).toMatch(/^FAIL.*daily-2027-03-11.backup cannot be restored/);
      }
      await rm(newest);
      await symlink(join(aside, 'gone'), newest);
      expect(await doctor()).toMatch(/^FAIL.*daily-2027-03-11.backup cannot be restored/);
      await rm(newest);
      await writeFile(newest, whole);
      expect(await doctor()).toMatch(/^ok/);
    });

    it('go on after the clock has been 30 days ahead, and lose none to it', async () => {
      await chalkpost.travelTo('2027-04-10T00:01Z');
      await until('one is misdated', async () => (await kept()).includes('daily-2027-04-10.backup'));
      expect(await kept()).toEqual(expect.arrayContaining([daily(10), daily(11)]));
      for (const day of [12, 13]) await nextDay(day);
      await becomes([daily(12), daily(13), 'mine.backup', 'pool']);
    });

    it('never push out the sound ones while a file is lost, or another installation’s', async () => {
      const foreign = 'daily-2020-01-01.backup';
      await copyFile(FROZEN, inData('backups', foreign));
      await rm(inData('files'), { recursive: true });
      for (const day of [14, 15, 16]) {
        await chalkpost.travelTo(`2027-03-${day}T00:01Z`);
        await until('the doctor reports it', async () => (await doctor()).includes(`damaged-2027-03-${day}`));
      }
      expect((await kept()).filter((name) => name.startsWith('daily'))).toEqual([
        foreign,
        daily(12),
        daily(13),
      ]);
    });

    it('are refused with a database server', () => {
      const DATABASE_URL = 'postgres://127.0.0.1/chalkpost';
      expect(new Settings({ DATABASE_URL }).dailyBackups).toBe(0);
      expect(() => new Settings({ DATABASE_URL, DAILY_BACKUPS: '7' })).toThrow('for the embedded database');
    });
  },
  { DAILY_BACKUPS: undefined, APP_SECRET },
);
