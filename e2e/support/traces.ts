import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { verifyLog } from '@chalkpost/audit';
import { PARTS } from '@chalkpost/host';
import { rebuildReadTables } from '@chalkpost/projections';
import { log as logger } from '@chalkpost/runtime';
import { filesUnder, Teacher } from '@chalkpost/testing';
import { jest } from '@jest/globals';
import { localInbox } from '../process/local-inbox';
import { dumpReadTables } from './read-tables';

export const WITH_LOCAL_MAILBOX = { SMTP_URL: undefined, LOG_LEVEL: 'debug' };

/** Steps for the tests of what is left after an erasure. The product's log is kept for searching, and not shown. */
export function traces(chalkpost) {
  const logged = [];
  let listening;
  beforeAll(() => {
    listening = jest
      .spyOn(process.stderr, 'write')
      .mockImplementation((line) => logged.push(String(line)) > 0);
  });
  afterAll(() => {
    logger.level = 'silent';
    listening.mockRestore();
  });

  const inbox = () => localInbox({ dataDir: chalkpost.variables.DATA_DIR });
  const readTables = () => dumpReadTables((text) => chalkpost.sql(text));

  /** The places that hold something which matches: tables of any schema, files, the mailbox, the log and a teacher's new export. */
  async function placesWith(pattern, ...exporting) {
    const places = new Map([['log', logged.join('')]]);
    const tables = await chalkpost.sql(`
      select schemaname || '.' || tablename as name from pg_tables
      where schemaname not in ('pg_catalog', 'information_schema')`);
    for (const { name } of tables)
      places.set(name, JSON.stringify(await chalkpost.sql(`select t::text from ${name} t`)));
    const root = join(chalkpost.variables.DATA_DIR, 'files');
    // A marker that was arriving may have moved since the listing.
    const files = (await filesUnder(root)).map(
      async (path) => path + (await readFile(join(root, path)).catch(unlessMoved)),
    );
    places.set('files', (await Promise.all(files)).join('\n'));
    for (const teacher of exporting)
      places.set('export', (await teacher.call('GET', '/history/export')).text);
    places.set('mailbox', JSON.stringify(await inbox().all()));
    return [...places].flatMap(([place, text]) => (pattern.test(text) ? place : [])).sort();
  }

  /** The log must verify too. */
  async function expectSameWhenRebuilt() {
    // A follow-up that came before the projector looks again within a second.
    await chalkpost.travelTo(chalkpost.clock.now() + 1_000);
    const { log, codec, database } = chalkpost.part(PARTS);
    await verifyLog({ log, codec, db: database.sql }, () => undefined);
    const live = await readTables();
    await rebuildReadTables(chalkpost.part(PARTS), () => undefined);
    expect(await readTables()).toEqual(live);
  }

  const signUp = async (profile?) => {
    const teacher = await Teacher.signUp(chalkpost.url, inbox(), profile);
    return Object.assign(teacher, { id: (await teacher.get('/profile')).id });
  };
  const errors = () => logged.filter((line) => line.includes('"level":"error"'));

  return { inbox, signUp, placesWith, expectSameWhenRebuilt, errors };
}

function unlessMoved(error) {
  if (error.code !== 'ENOENT') throw error;
}
