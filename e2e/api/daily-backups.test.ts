import { mkdir, readdir, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { examine, verifyBackup } from '@chalkpost/cli';
import { Settings } from '@chalkpost/config';
import { until } from '@chalkpost/testing';
import { describeEmbedded } from '../support/installation';
import { outputOf } from '../support/restoring';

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

    it('are refused with a database server', () => {
      const DATABASE_URL = 'postgres://127.0.0.1/chalkpost';
      expect(new Settings({ DATABASE_URL }).dailyBackups).toBe(0);
      expect(() => new Settings({ DATABASE_URL, DAILY_BACKUPS: '7' })).toThrow('for the embedded database');
    });
  },
  { DAILY_BACKUPS: undefined },
);
