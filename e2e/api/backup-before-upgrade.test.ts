import { execFileSync } from 'node:child_process';
import { readdir, rename, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { BackupFile } from '@chalkpost/backup';
import { verifyBackup } from '@chalkpost/cli';
import { Settings } from '@chalkpost/config';
import { Installation } from '../support/installation';
import { outputOf } from '../support/restoring';

describe('the embedded product, on a data folder of version 1', () => {
  const chalkpost = new Installation();
  const folder = () => join(chalkpost.variables.DATA_DIR, 'backups');
  const backups = async () => (await readdir(folder())).filter((name) => name.startsWith('before-upgrade-'));
  afterAll(() => chalkpost.tearDown());

  it('does not start if it cannot back up', async () => {
    const starting = chalkpost.setUp(false, {}, async (dataDir) => {
      execFileSync('tar', ['-xJf', 'e2e/api/fixtures/data-folder-1.tar.xz', '-C', dataDir]);
      await rename(folder(), `${folder()}.away`);
      await writeFile(folder(), 'A file where the folder belongs');
    });
    await expect(starting).rejects.toThrow(/The backup before the upgrade failed.*EEXIST/);
    await rm(folder());
    await rename(`${folder()}.away`, folder());
  });

  it('backs up what version 1 left, before any migration', async () => {
    await chalkpost.restart();
    const [name, ...others] = await backups();
    const path = join(folder(), name);
    expect([others, chalkpost.running.greeting]).toEqual([[], expect.stringContaining(path)]);
    const settings = new Settings(chalkpost.variables);
    expect((await outputOf((print) => verifyBackup(path, settings, print))).succeeded).toBe(true);
    const backup = await BackupFile.open(path, settings);
    await backup.close();
    expect(backup.manifest.migrations.platform).toEqual(['installation', 'restore']);
  });

  it('makes none at an ordinary start, and another before a later migration of any service', async () => {
    await chalkpost.restart();
    expect(await backups()).toHaveLength(1);
    await chalkpost.sql(`drop table inbox_cursor`);
    await chalkpost.sql(`delete from migrations where name = 'inbox-cursor'`);
    await chalkpost.restart();
    expect(await backups()).toHaveLength(2);
  });
});
