import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { verifyLog } from '@chalkpost/audit';
import { Database } from '@chalkpost/database';
import { Codec, EventLog } from '@chalkpost/event-store';
import { scratchFolders } from '@chalkpost/testing';
import { run } from '../process/run-command';
import { describeEmbedded, describeOnServer } from '../support/installation';

const newFolder = scratchFolders();

describeEmbedded('the auditor’s commands', (chalkpost) => {
  let folder, key, older, newer, text;

  beforeAll(async () => {
    folder = await newFolder();
    await chalkpost.travelTo('2027-03-01T10:00Z');
    const teacher = await chalkpost.signUp({ timeZone: 'Asia/Taipei' });
    const save = async (name) => {
      text = (await teacher.call('GET', '/history/export')).text;
      await writeFile(join(folder, name), text);
      return join(folder, name);
    };
    await teacher.addPerson('Mia Lee');
    older = await save('older.ndjson');
    await chalkpost.travelTo('2027-03-01T17:00Z');
    await teacher.addPerson('Leo Lee');
    newer = await save('newer.ndjson');
    key = (await teacher.get('/history/overview')).publicKey;
  });

  it('verify an export with no server, and say whether its key was pinned', async () => {
    expect(await run(['verify', newer, '--key', key, '--since', older])).toEqual({
      exitCode: 0,
      output: expect.stringMatching(
        /intact: 3 events.*\nIt begins with all 2 events.*\n.*the key that you gave/,
      ),
    });
    expect(await run(['verify', newer])).toEqual({
      exitCode: 0,
      output: expect.stringContaining(`${key}. Anyone can`),
    });
  });

  it('name the first fault, exit with 1, and replay nothing that has one', async () => {
    const changed = join(folder, 'changed.ndjson');
    await writeFile(changed, text.replace('Mia Lee', 'Mia Lea'));
    const refusal = {
      exitCode: 1,
      output: 'Line 2: it was changed or moved, or a line before it was removed.\n',
    };
    expect(await run(['verify', changed])).toEqual(refusal);
    expect(await run(['replay', changed])).toEqual(refusal);
    expect(await run(['verify', newer, '--key', 'a'.repeat(64)])).toMatchObject({ exitCode: 1 });
    expect(await run(['verify', join(folder, 'none')])).toEqual({
      exitCode: 1,
      output: expect.stringContaining('no file'),
    });
  });

  it('print the state at a time in the teacher’s zone', async () => {
    const names = async (...flags) =>
      JSON.parse((await run(['replay', newer, ...flags])).output).people.map(({ fullName }) => fullName);
    expect(await names('--at', '2027-03-01')).toEqual(['Mia Lee']);
    expect(await names()).toEqual(['Leo Lee', 'Mia Lee']);
  });

  it('verify the log of the product while it runs, and when it has stopped', async () => {
    const settings = { DATA_DIR: chalkpost.variables.DATA_DIR };
    const intact = {
      exitCode: 0,
      output: `The log is intact: 4 events.\nExports are sealed with the key ${key}\n`,
    };
    expect(await run('verify', settings)).toEqual(intact);
    await chalkpost.stop();
    expect(await run('verify', settings)).toEqual(intact);
  });
});

describeOnServer('a log that someone has got at', (chalkpost) => {
  let teacher, mia;
  const verify = () =>
    verifyLog(
      { log: chalkpost.part(EventLog), codec: chalkpost.part(Codec), db: chalkpost.part(Database).sql },
      () => undefined,
    );

  beforeAll(async () => {
    teacher = await chalkpost.signUp();
    mia = await teacher.addPerson('Mia');
    await teacher.create('/assignments', { title: 'Maps', instructions: 'Draw one.' });
    await teacher.addPerson('Leo');
    await teacher.addPerson('Zoe');
    await chalkpost.settle();
    await chalkpost.sql('alter table events disable trigger all; create table saved as select * from events');
  });
  afterEach(() =>
    chalkpost.sql('delete from events; insert into events overriding system value select * from saved'),
  );

  const roster = (revision) => `stream like 'roster-%' and revision = ${revision}`;

  it.each([
    [
      `update events set body = replace(body, '"version":1', '"version": 1') where ${roster(1)}`,
      /roster-\S+ breaks at revision 1/,
    ],
    [`update events set type = 'PersonDeleted' where ${roster(1)}`, 'filed under another type'],
    [`delete from events where ${roster(1)}`, /roster-\S+ has revision 2 where 1 should be/],
    [`delete from events where ${roster(2)}`, /Revision 2 of roster-\S+ was in the log/],
    [`delete from events where type = 'AssignmentCreated'`, /Revision 0 of assignment-\S+ was in the log/],
  ])('is found out after: %s', async (statement, fault) => {
    expect(await verify()).toBe(6);
    await chalkpost.sql(statement);
    await expect(verify()).rejects.toThrow(fault);
  });

  it('gives no sealed export with an event missing', async () => {
    await chalkpost.sql(`delete from events where type = 'AssignmentCreated'`);
    expect(await teacher.call('GET', '/history/export')).toMatchObject({ status: 500 });
  });

  it('is found out when a key is gone with no erasure', async () => {
    await chalkpost.sql(`delete from keys where owner = '${mia.id}'`);
    const { DATABASE_URL, DATA_DIR } = chalkpost.variables;
    expect(await run('verify', { DATABASE_URL, DATA_DIR })).toEqual({
      exitCode: 1,
      output: expect.stringMatching(/Revision 0 of roster-\S+ does not open: The key of \S+ is missing/),
    });
  });
});
