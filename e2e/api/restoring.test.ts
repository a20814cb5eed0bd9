import { existsSync, readFileSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { BackupFile, restoreBackup } from '@chalkpost/backup';
import { backUpDirectly, checkLog, primaryTables, verifyBackup } from '@chalkpost/cli';
import { Settings } from '@chalkpost/config';
import { contexts } from '@chalkpost/contexts';
import { PARTS } from '@chalkpost/host';
import { openPage, query, startEventStoreStub, Visitor } from '@chalkpost/testing';
import fc from 'fast-check';
import { frozen } from '../support/frozen-backup';
import { describeOnServer } from '../support/installation';
import { outputOf, restoreInto, restoring } from '../support/restoring';

const { newFolder, steps } = restoring();
const whole = readFileSync(frozen.path);
const APP_SECRET = frozen.secret;

describeOnServer(
  'a restore',
  (chalkpost) => {
    const { backUpNow, startAgainFrom } = steps(chalkpost);
    const newStores = async () => ({
      APP_SECRET,
      DATABASE_URL: await chalkpost.postgres.createDatabase(),
      DATA_DIR: join(await newFolder(), 'data'),
    });
    const isUntouched = async ({ DATABASE_URL, DATA_DIR }) =>
      !existsSync(DATA_DIR) &&
      (await query(DATABASE_URL, `select from pg_tables where schemaname = 'public'`)).length === 0;

    async function restoreWith(variables, tables, report = () => undefined) {
      const settings = new Settings(variables);
      const backup = await BackupFile.open(frozen.path, settings);
      return restoreBackup(
        backup,
        settings,
        { primaryTables: tables, catalog: contexts.catalog },
        report,
      ).finally(() => backup.close());
    }

    async function fileOf(bytes) {
      const path = join(await newFolder(), 'other.backup');
      await writeFile(path, bytes);
      return path;
    }

    async function expectTheFrozenSchool() {
      await chalkpost.settle();
      const ada = new Visitor(chalkpost.url);
      expect((await ada.call('GET', '/profile', undefined, { 'x-api-key': frozen.apiKey })).status).toBe(200);
      await ada.ok('POST', '/api/auth/sign-in/email', { email: frozen.email, password: frozen.password });
      expect(await ada.list('/people')).toMatchObject([{ fullName: 'Mia Lee' }]);
      expect((await ada.call('GET', `/files/${frozen.fileId}`)).text).toBe('Add one half to one third.');
      expect((await openPage(chalkpost.url + frozen.link)).text).toContain('Do page 12.');
      expect((await openPage(chalkpost.url + frozen.erasedLink)).text).not.toContain('Do page 12.');
      expect((await ada.call('GET', '/history')).text).toContain('Erased person');
      const { output } = await outputOf((print) => checkLog(chalkpost.part(PARTS), print));
      expect(output).toContain(`The log is intact: ${frozen.events} events`);
      expect(chalkpost.mail.received).toEqual([]);
    }

    beforeAll(() => chalkpost.travelTo(`${frozen.takenOn}T12:00Z`));

    it('opens the frozen backup', async () => {
      const { output } = await outputOf((print) =>
        verifyBackup(frozen.path, new Settings({ APP_SECRET }), print),
      );
      expect(output).toContain(`${frozen.events} events and 1 file.`);
      await startAgainFrom(frozen.path, await newStores());
      await expectTheFrozenSchool();
    });

    it('refuses any flipped, cut or added byte, and stores nothing', async () => {
      const [stores, path] = [await newStores(), await fileOf('')];
      const place = fc.oneof(fc.nat(130), fc.integer({ min: 0, max: whole.length - 1 }));
      const byte = fc.integer({ min: 1, max: 255 });
      const edit = (at, removed, ...added) =>
        Buffer.concat([whole.subarray(0, at), Buffer.from(added), whole.subarray(at + removed)]);
      const spoiled = fc.oneof(
        fc.tuple(place, byte).map(([at, mask]) => edit(at, 1, whole[at] ^ mask)),
        fc.tuple(fc.oneof(place, fc.constant(whole.length)), byte).map(([at, value]) => edit(at, 0, value)),
        place.map((at) => edit(at, 1)),
        place.map((at) => whole.subarray(0, at)),
      );
      await fc.assert(
        fc.asyncProperty(spoiled, async (bytes) => {
          await writeFile(path, bytes);
          await expect(restoreInto(stores, path)).rejects.toThrow(
            /is damaged|is cut off|not a Chalkpost backup/,
          );
        }),
        { seed: 8, numRuns: 150 },
      );
      expect(await isUntouched(stores)).toBe(true);
    });

    it('names each thing that is wrong, writes nothing, and succeeds once it is corrected', async () => {
      const stores = await newStores();
      const flipped = Buffer.from(whole).fill(whole.at(-20) ^ 1, whole.length - 20, whole.length - 19);
      for (const [changes, path, message] of [
        [{}, await fileOf(whole.subarray(0, -1)), 'is cut off'],
        [{}, await fileOf(flipped), 'is damaged'],
        [{ DATABASE_URL: '' }, await fileOf(flipped), 'is damaged'],
        [{}, await fileOf('Name,Email'), 'not a Chalkpost backup'],
        [{}, await newFolder(), 'not a Chalkpost backup'],
        [{}, `${frozen.path}.missing`, 'cannot be read'],
        [{ APP_SECRET: `another ${APP_SECRET}` }, frozen.path, 'made with another secret'],
        [{ APP_SECRET: '' }, frozen.path, 'The secret is missing'],
        [{ DATABASE_URL: chalkpost.variables.DATABASE_URL }, frozen.path, 'already holds an installation'],
      ])
        await expect(restoreInto({ ...stores, ...changes }, path)).rejects.toThrow(message);
      expect(await isUntouched(stores)).toBe(true);
      expect((await restoreInto(stores, frozen.path)).output).toContain('chalkpost held-mail');
    });

    it('carries an older release’s rows through later migrations, and refuses a newer release’s', async () => {
      const later = { name: 'later', statements: [`alter table auth_users rename email to address`] };
      const newer = primaryTables.map((own) =>
        own.owner === 'command-api' ? { ...own, migrations: [...own.migrations, later] } : own,
      );
      const stores = await newStores();
      await expect(restoreWith(stores, primaryTables.slice(0, -1))).rejects.toThrow(
        'made by a newer Chalkpost',
      );
      await restoreWith(stores, newer);
      expect(await query(stores.DATABASE_URL, 'select address from auth_users')).toEqual([
        { address: frozen.email },
      ]);
      await expect(backUpDirectly(new Settings(stores), await fileOf(''), () => undefined)).rejects.toThrow(
        'written by a newer Chalkpost (command-api: later)',
      );
    });

    describe('that is cut short', () => {
      let stub;
      beforeAll(async () => (stub = await startEventStoreStub()));
      afterAll(() => chalkpost.stop().finally(() => stub.stop()));

      it.each(['Postgres', 'EventStoreDB'])(
        'leaves nothing that starts, and can be repeated, in %s',
        async (log) => {
          const another = await backUpNow();
          const stores = { ...(await newStores()), EVENTSTORE_URL: log === 'Postgres' ? '' : stub.url };
          const dying = (_soFar, all) => {
            if (all) throw new Error('Killed');
          };
          await expect(restoreWith(stores, primaryTables, dying)).rejects.toThrow('Killed');
          await expect(chalkpost.restart(stores)).rejects.toThrow('has not finished');
          await expect(restoreInto(stores, another)).rejects.toThrow('A restore of another backup');

          await restoreInto(stores, frozen.path);
          await chalkpost.restart();
          await expectTheFrozenSchool();
        },
      );

      it('is told from a log that is in use', async () => {
        const stores = { ...(await newStores()), EVENTSTORE_URL: stub.url };
        for (const changes of [{}, { DATABASE_URL: '' }])
          await expect(restoreInto({ ...stores, ...changes }, frozen.path)).rejects.toThrow(
            'already holds events',
          );
        expect(await isUntouched(stores)).toBe(true);
      });
    });
  },
  { APP_SECRET },
);
