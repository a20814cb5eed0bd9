import { randomBytes } from 'node:crypto';
import { readdir, stat } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { takeBackup } from '@chalkpost/backup';
import { backUpDirectly, primaryTables, tablesLeftOut } from '@chalkpost/cli';
import { Settings } from '@chalkpost/config';
import { EventLog } from '@chalkpost/event-store';
import { PARTS } from '@chalkpost/host';
import {
  copyEmptyDatabase,
  describeWith,
  openPage,
  PASSWORD,
  startEventStoreStub,
  startS3,
  until,
  useKafka,
  usePostgres,
  Visitor,
} from '@chalkpost/testing';
import { describeEmbedded, describeOnServer } from '../support/installation';
import { APP_SECRET, outputOf, restoring } from '../support/restoring';
import { postForm, sendToStudent, storedFiles, upload } from '../support/students-side';

const { newFolder, steps } = restoring();

/** Gives an installation some of everything. `expectTheSame` finds all of it again. */
function aSchool(chalkpost) {
  const recording = randomBytes(2.5 * 2 ** 20);
  const school = { expectTheSame };
  let before;

  async function primaryData() {
    const log = await chalkpost.part(EventLog).readAll('', 1_000);
    const data = { log: log.map((event) => ({ ...event, position: undefined })) };
    for (const table of ['installation', 'keys', 'auth_users', 'auth_accounts', 'auth_signing_keys'])
      data[table] = await chalkpost.sql(
        `select to_json(t) as row from ${table} t order by t::text collate "C"`,
      );
    return data;
  }

  beforeAll(async () => {
    const ada = (school.ada = await chalkpost.signUp());
    school.sheet = await upload(ada, 'sheet.bin', recording);
    school.mia = await sendToStudent(chalkpost, ada, { attachmentIds: [school.sheet.id] }, 'Mía 😀 Lee');
    school.key = (await ada.ok('POST', '/api/auth/api-key/create', { name: 'Sync' })).key;
    school.token = (await ada.get('/api/auth/token')).token;
    await chalkpost.mail.waitFor(ada.email, 2);
    await ada.ok('POST', '/calendar-feed');
    school.feed = (await ada.get('/calendar-feed')).url;
    await chalkpost.settle();
    before = { data: await primaryData(), mails: chalkpost.mail.received.length };
  });

  async function expectTheSame() {
    const { ada, mia, sheet, key, token, feed } = school;
    expect(await primaryData()).toEqual(before.data);
    await until('the read tables are filled', async () => (await ada.list('/instances')).length > 0);
    expect(await ada.list('/people')).toMatchObject([{ fullName: 'Mía 😀 Lee' }]);
    const stranger = new Visitor(chalkpost.url);
    for (const credential of [key, token])
      expect(
        (await stranger.call('GET', '/profile', undefined, { authorization: `Bearer ${credential}` })).status,
      ).toBe(200);
    await stranger.ok('POST', '/api/auth/sign-in/email', { email: ada.email, password: PASSWORD });
    expect((await openPage(mia.link)).text).toContain('Do page 12.');
    expect((await openPage(feed)).text).toContain('Fractions');
    const download = await fetch(`${chalkpost.url}/api/v1/files/${sheet.id}`, {
      headers: { cookie: ada.cookie },
    });
    expect(Buffer.from(await download.arrayBuffer()).equals(recording)).toBe(true);
    expect(chalkpost.mail.received).toHaveLength(before.mails);
  }
  return school;
}

describeWith(['postgres'], 'a backup', () => {
  let postgres;
  beforeAll(async () => (postgres = await usePostgres()));
  afterAll(() => postgres.stop());

  describeEmbedded(
    'of a running installation',
    (chalkpost) => {
      const { backUpNow, startAgainFrom } = steps(chalkpost);
      const school = aSchool(chalkpost);

      it('takes every table that is not known to need no copy', async () => {
        const tables = await chalkpost.sql(`select tablename from pg_tables where schemaname = 'public'`);
        const listed = [...primaryTables.flatMap(({ tables }) => tables), ...Object.keys(tablesLeftOut)];
        expect(tables.map(({ tablename }) => tablename).sort()).toEqual(listed.sort());
      });

      it('is one file that only its owner can read, and leaves none if it is given up', async () => {
        const path = await backUpNow();
        const { mode, mtimeMs } = await stat(path);
        expect(mode & 0o777).toBe(0o600);
        const givingUp = takeBackup(chalkpost.part(PARTS), primaryTables, path, ({ events }) => {
          if (events > 0) throw new Error('Given up');
        });
        await expect(givingUp).rejects.toThrow('Given up');
        expect(await readdir(dirname(path))).toEqual(['school.backup']);
        expect(await stat(path)).toMatchObject({ mtimeMs });
      });

      it('moves it to a server, and from there back to the embedded database', async () => {
        await startAgainFrom(await backUpNow(), { DATABASE_URL: await postgres.createDatabase() });
        await chalkpost.settle();
        await school.expectTheSame();

        const DATA_DIR = await newFolder();
        await copyEmptyDatabase(DATA_DIR);
        await startAgainFrom(await backUpNow(), { DATABASE_URL: undefined, DATA_DIR });
        await chalkpost.settle();
        await school.expectTheSame();
      });
    },
    { APP_SECRET },
  );

  describeOnServer(
    'of an installation on a server',
    (chalkpost) => {
      const { backUpNow, startAgainFrom } = steps(chalkpost);
      const school = aSchool(chalkpost);
      const newDatabase = async () => ({ DATABASE_URL: await postgres.createDatabase() });

      it('fails if it is given the right database and the wrong place for files', async () => {
        const path = join(await newFolder(), 'school.backup');
        const backUpWith = (changes) =>
          outputOf((print) =>
            backUpDirectly(new Settings({ ...chalkpost.variables, ...changes }), path, print),
          );
        expect(await backUpWith({ DATA_DIR: await newFolder() })).toEqual({
          succeeded: false,
          output: expect.stringMatching(/is incomplete.*check DATA_DIR and S3_URL/),
        });
        expect(await backUpWith({})).toEqual({
          succeeded: true,
          output: expect.stringContaining('and 1 file'),
        });
        const { ino } = await stat(path);
        await expect(backUpWith({ DATA_DIR: await newFolder() })).rejects.toThrow('The older backup is kept');
        expect(await stat(path)).toMatchObject({ ino });
      });

      describeWith(['s3'], 'with S3', () => {
        let servers;
        beforeAll(async () => (servers = await Promise.all([startEventStoreStub(), startS3()])));
        afterAll(() => Promise.all(servers.map((server) => server.stop())));

        it('moves it to the EventStoreDB adapter and a bucket, and back', async () => {
          const [EVENTSTORE_URL, S3_URL] = servers.map(({ url }) => url);
          await startAgainFrom(await backUpNow(), { ...(await newDatabase()), EVENTSTORE_URL, S3_URL });
          await chalkpost.settle();
          await school.expectTheSame();
          expect((await servers[1].keys()).filter((key) => !key.startsWith('markers/'))).toHaveLength(1);

          await startAgainFrom(await backUpNow(), {
            ...(await newDatabase()),
            EVENTSTORE_URL: '',
            S3_URL: '',
          });
          await chalkpost.settle();
          await school.expectTheSame();
        });
      });

      /** Runs `meanwhile` once, just after the backup has fixed the head. */
      async function backUpWhile(meanwhile) {
        const parts = chalkpost.part(PARTS);
        const path = join(await newFolder(), 'school.backup');
        let done;
        const head = () => parts.log.head().finally(() => (done ??= meanwhile()));
        const log = Object.assign(Object.create(parts.log), { head });
        await takeBackup({ ...parts, log }, primaryTables, path, () => undefined);
        return path;
      }

      it('restores, and finishes the erasure, if a person is erased while it is taken', async () => {
        const { ada } = school;
        const leo = await sendToStudent(chalkpost, ada, { type: 'file-upload' }, 'Leo Lee');
        await postForm(leo.link, { files: new File(['My work'], 'work.txt') });
        expect(await leo.stored()).toHaveLength(1);
        await chalkpost.settle();
        const path = await backUpWhile(() => ada.ok('POST', `/people/${leo.id}/erase`));

        await startAgainFrom(path, await newDatabase());
        await until('the erasure is finished', async () =>
          (await chalkpost.sql(`select from events where type = 'PersonErased'`)).at(0),
        );
        await chalkpost.settle();
        expect(await ada.list('/people')).toMatchObject([{ id: school.mia.id }]);
        expect((await openPage(leo.link)).text).not.toContain('Do page 12.');
        expect(await storedFiles(chalkpost)).toHaveLength(1);
      });

      it('holds all of an account’s deletion, if that comes while it is taken', async () => {
        const bea = await chalkpost.signUp();
        const ida = await sendToStudent(chalkpost, bea);
        const path = await backUpWhile(() =>
          bea.ok('POST', '/api/auth/delete-account', { password: PASSWORD }),
        );

        await startAgainFrom(path, await newDatabase());
        await chalkpost.settle();
        const requests = await chalkpost.sql(
          `select body::json->>'actor' as actor from events where type = 'AccountDeletionRequested'`,
        );
        expect(requests).toEqual([{ actor: expect.not.stringMatching('system') }]);
        expect((await bea.call('GET', '/profile')).status).toBe(401);
        expect((await openPage(ida.link)).text).not.toContain('Do page 12.');
        expect((await openPage(school.mia.link)).text).toContain('Do page 12.');
      });

      it('passes over a file that goes after it was listed', async () => {
        const parts = chalkpost.part(PARTS);
        async function* list() {
          yield { teacher: 'gone', id: 'gone' };
          yield* parts.files.list();
        }
        const files = Object.assign(Object.create(parts.files), { list });
        const path = join(await newFolder(), 'school.backup');
        expect(await takeBackup({ ...parts, files }, primaryTables, path, () => undefined)).toMatchObject({
          files: 1,
        });
      });

      describeWith(['kafka'], 'with Kafka', () => {
        let kafka;
        beforeAll(async () => (kafka = await useKafka()));
        afterAll(() => chalkpost.stop().finally(() => kafka.stop()));

        it('plans its mail again on the topic and the offsets that the lost installation left', async () => {
          const { ada } = school;
          const [noor, omar] = [await ada.addPerson('Noor'), await ada.addPerson('Omar')];
          const tomorrow = new Date(chalkpost.clock.now() + 24 * 3_600_000).toISOString();
          await ada.send({ personId: noor.id, scheduledSendDate: tomorrow });
          const path = await backUpNow();
          await chalkpost.restart({ KAFKA_BROKERS: kafka.brokers });
          await ada.send({ personId: omar.id });
          await chalkpost.mail.waitFor(omar.email);

          await startAgainFrom(path, await newDatabase());
          chalkpost.clock.set(tomorrow);
          await chalkpost.mail.waitFor(noor.email);
          expect([omar, school.mia].map(({ email }) => chalkpost.mail.to(email).length)).toEqual([1, 1]);
        });
      });
    },
    { APP_SECRET },
  );
});
