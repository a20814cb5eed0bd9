import { existsSync } from 'node:fs';
import { mkdir, readdir, rm, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { backUp, examine } from '@chalkpost/cli';
import { makeSecret, Settings } from '@chalkpost/config';
import { migrate, ServerDatabase } from '@chalkpost/database';
import { hostMigrations, PARTS } from '@chalkpost/host';
import { copyEmptyDatabase, query, scratchFolders } from '@chalkpost/testing';
import { describeEmbedded, describeOnServer } from '../support/installation';
import { APP_SECRET, outputOf, restoreInto } from '../support/restoring';

const newFolder = scratchFolders();
const doctor = ({ variables }) => outputOf((print) => examine(variables, print));
const refusalOf = (chalkpost, changes?) =>
  chalkpost.restart(changes).then(
    () => 'It started',
    (error) => error.message,
  );

describeEmbedded('a data folder that has lost its database', (chalkpost) => {
  let [dataDir, postgres, backup, teacher] = [];

  it('was named by its first start', async () => {
    dataDir = chalkpost.variables.DATA_DIR;
    [postgres, backup] = [join(dataDir, 'postgres'), join(dataDir, 'backups', 'daily-2027-03-01.backup')];
    expect(chalkpost.running.greeting).toContain(`Made a new installation in ${dataDir}`);
    teacher = await chalkpost.signUp();
    await teacher.addPerson('Mia');
    await mkdir(dirname(backup));
    await backUp(chalkpost.part(PARTS), backup, () => undefined);
    await chalkpost.stop();
  });

  async function expectRefusal(cause) {
    const refusal = await refusalOf(chalkpost);
    expect(refusal).toContain(cause);
    expect(refusal).toContain(`chalkpost restore ${backup}\nTo begin afresh`);
    const { succeeded, output } = await doctor(chalkpost);
    expect([succeeded, output]).toEqual([false, expect.stringContaining(cause)]);
    expect(output).not.toMatch(/will be (made|set up)/);
  }

  it('is refused without PG_VERSION, and left as it is', async () => {
    await rm(join(postgres, 'PG_VERSION'));
    const before = await readdir(postgres, { recursive: true });
    await expectRefusal('is damaged: PG_VERSION is missing');
    expect(await readdir(postgres, { recursive: true })).toEqual(before);
  });

  it('is restored as the refusal says, with the damaged database kept', async () => {
    const { output } = await restoreInto({ ...chalkpost.variables, APP_SECRET: undefined }, backup);
    expect(existsSync(join(/moved to (\S+)\. /.exec(output)[1], 'base'))).toBe(true);
    await chalkpost.restart();
    await chalkpost.settle();
    expect(chalkpost.running.greeting).not.toContain('new installation');
    expect(await teacher.list('/people')).toMatchObject([{ fullName: 'Mia' }]);
    await chalkpost.stop();
  });

  it('is refused without postgres/, with an empty one, and with a database that has no tables', async () => {
    await rm(postgres, { recursive: true });
    await expectRefusal('postgres is missing');
    expect(existsSync(postgres)).toBe(false);
    await mkdir(postgres);
    await expectRefusal('postgres is missing');
    await copyEmptyDatabase(dataDir);
    await expectRefusal('postgres is empty');
  });

  it.each(['secret', 'installation', 'files/a/b', 'mailbox/a.eml', 'backups/daily-2027-03-01.backup'])(
    'is known by %s alone',
    async (sign) => {
      const DATA_DIR = await newFolder();
      await mkdir(dirname(join(DATA_DIR, sign)), { recursive: true });
      await writeFile(join(DATA_DIR, sign), 'Something');
      const refusal = await refusalOf(chalkpost, { DATA_DIR, APP_SECRET });
      chalkpost.variables.DATA_DIR = dataDir;
      expect(refusal).toContain(`has held an installation (it has ${sign.replace(/\/.*/, '/')})`);
    },
  );
});

describeOnServer('a used data folder', (chalkpost) => {
  it('is refused beside an empty database, which stays fit for a restore', async () => {
    const DATABASE_URL = await chalkpost.postgres.createDatabase();
    expect(await refusalOf(chalkpost, { DATABASE_URL })).toContain('The database at DATABASE_URL is empty');
    expect(await query(DATABASE_URL, `select from pg_tables where schemaname = 'public'`)).toEqual([]);
    expect((await doctor(chalkpost)).output).toContain(
      'FAIL  Database: The database at DATABASE_URL is empty',
    );
    expect(await refusalOf(chalkpost, { DATABASE_URL: undefined })).toContain('set DATABASE_URL');
  });

  it('is not that of a first start which was killed just after making the secret', async () => {
    const [DATABASE_URL, { DATA_DIR }] = [await chalkpost.postgres.createDatabase(), chalkpost.variables];
    await rm(DATA_DIR, { recursive: true });
    const database = await ServerDatabase.connect(DATABASE_URL);
    await migrate(database.sql, 'platform', hostMigrations).finally(() => database.close());
    await makeSecret(new Settings({ DATA_DIR }));
    await chalkpost.restart({ DATABASE_URL });
    expect(chalkpost.running.greeting).toContain(`Its data folder is ${DATA_DIR}`);
  });
});
