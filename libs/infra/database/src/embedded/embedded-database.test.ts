import fs from 'node:fs';
import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { scratchFolders } from '@chalkpost/testing';
import { jest } from '@jest/globals';
import { sql } from 'kysely';
import { migrate } from '../migrate';
import { EmbeddedDatabase } from './embedded-database';
import { lockFolder } from './folder-lock';

const newFolder = scratchFolders();

describe('the embedded database', () => {
  let database;
  let folder;
  const run = async (text, db = database.sql) => (await sql.raw(text).execute(db)).rows;

  beforeAll(async () => {
    folder = await newFolder();
    // What a first start leaves behind when it is killed half-way.
    await mkdir(join(folder, 'postgres.draft'));
    await writeFile(join(folder, 'postgres.draft', 'PG_VERSION'), '19');
    database = await EmbeddedDatabase.open(folder);
    await run('create table notes (n integer)');
  });
  afterAll(() => database.close());

  it('syncs its write-ahead log to disk at every commit', async () => {
    const wal = join(folder, 'postgres', 'pg_wal');
    const segments = fs.readdirSync(wal).map((name) => fs.statSync(join(wal, name)).ino);
    const fsync = jest.spyOn(fs, 'fsyncSync');
    for (let n = 0; n < 20; n++) {
      fsync.mockClear();
      await run(`insert into notes values (${n})`);
      expect(fsync.mock.calls.some(([descriptor]) => segments.includes(fs.fstatSync(descriptor).ino))).toBe(
        true,
      );
    }
    fsync.mockRestore();
  });

  it('keeps another caller’s statement out of an open transaction', async () => {
    let outside;
    const failing = database.sql.transaction().execute(async (transaction) => {
      await run('insert into notes values (100)', transaction);
      outside = run('insert into notes values (101)');
      await run('select 1 / 0', transaction);
    });
    await expect(failing).rejects.toThrow('division by zero');
    await outside;
    expect(await run('select n from notes where n >= 100')).toEqual([{ n: 101 }]);
  });

  it('vacuums and analyzes the tables that have changed', async () => {
    await run('insert into notes select generate_series(1000, 1999)');
    await database.keepUp();
    expect(await run(`select reltuples > 1000 as known from pg_class where relname = 'notes'`)).toEqual([
      { known: true },
    ]);
  });

  it('runs each migration once, and refuses a database from a newer release', async () => {
    const first = { name: 'first', statements: ['create table once (n integer)'] };
    const second = { name: 'second', statements: ['insert into once values (1)'] };
    await migrate(database.sql, 'test', [first]);
    await Promise.all([1, 2].map(() => migrate(database.sql, 'test', [first, second])));
    expect(await run('select n from once')).toEqual([{ n: 1 }]);
    await expect(migrate(database.sql, 'test', [first])).rejects.toThrow(/newer Chalkpost/);
  });

  it('opens after a crash that left Postgres’s lock file empty', async () => {
    await database.close();
    await writeFile(join(folder, 'postgres', 'postmaster.pid'), '');
    database = await EmbeddedDatabase.open(folder);
    expect(await run('select n from once')).toEqual([{ n: 1 }]);
  });

  it('refuses a second opener', async () => {
    await expect(EmbeddedDatabase.open(folder)).rejects.toThrow(`The data folder ${folder} is in use`);
  });
});

describe('the folder lock', () => {
  it('is never held twice, however many ask at once', async () => {
    const folder = await newFolder();
    const held = (await Promise.allSettled(Array.from({ length: 8 }, () => lockFolder(folder)))).filter(
      ({ value }) => value,
    );
    expect(held.length).toBeLessThanOrEqual(1);
    await held[0]?.value();
    await (
      await lockFolder(folder)
    )();
    expect(fs.readdirSync(folder)).toEqual([]);
  });

  it('works in a folder whose path is too long for a socket', async () => {
    const folder = join(await newFolder(), 'deep'.repeat(40));
    await mkdir(folder);
    const unlock = await lockFolder(folder);
    await expect(lockFolder(folder)).rejects.toThrow(/is in use/);
    await unlock();
    expect(fs.readdirSync(folder)).toEqual([]);
  });
});
