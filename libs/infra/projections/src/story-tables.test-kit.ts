import { createHash } from 'node:crypto';
import { embeddedSql } from '@chalkpost/database';
import { EventCatalog, parseStreamName } from '@chalkpost/event-store';
import { PGlite } from '@electric-sql/pglite';
import { sql } from 'kysely';
import { ReadTables } from './read-tables';

const UUID = /[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}/g;
const HOLDS_IDS = /^(id|teacher|actor|mergedInto)$|Ids?$/;
const names = new Map();

/** The uuid that stands for a name in the tables. Such uuids sort as their names do. A uuid stands for itself. */
export function uuidOf(name) {
  if (name.match(UUID)) return name;
  const start = Buffer.from(name).toString('hex').padEnd(24, '0').slice(0, 24);
  const end = createHash('sha256').update(name).digest('hex').slice(0, 8);
  const uuid = (start + end).replace(/^(.{8})(.{4})(.{4})(.{4})/, '$1-$2-$3-$4-');
  names.set(uuid, name);
  return uuid;
}

/** A copy as JSON would carry it, with the names back in place of their uuids. */
export const withNames = (value) =>
  JSON.parse(JSON.stringify(value).replace(UUID, (uuid) => names.get(uuid) ?? uuid));

function withUuids(value, field = '') {
  if (typeof value === 'string') return HOLDS_IDS.test(field) ? uuidOf(value) : value;
  if (Array.isArray(value)) return value.map((item) => withUuids(item, field));
  if (!value || typeof value !== 'object') return value;
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, withUuids(item, key)]));
}

/** Puts events on a stream, such as `notes-monday`. */
export const onStream = (stream, ...events) => events.flat(Infinity).map((event) => ({ ...event, stream }));

/** Positions count from `001`. An event happens when the one before did, unless it has an `occurredAt`. */
function asLogged(story) {
  const revisions = new Map();
  let occurredAt = '2027-03-01T10:00:00.000Z';
  return story.flat(Infinity).map((event, index) => {
    const { kind, id } = parseStreamName(event.stream);
    const revision = revisions.get(event.stream) ?? 0;
    revisions.set(event.stream, revision + 1);
    occurredAt = event.occurredAt ?? occurredAt;
    const position = String(index + 1).padStart(3, '0');
    const origin = { teacher: 'teacher', actor: 'teacher', correlationId: 'request' };
    const stream = `${kind}-${uuidOf(id)}`;
    return withUuids({
      ...origin,
      id: `event-${position}`,
      ...event,
      stream,
      revision,
      position,
      occurredAt,
    });
  });
}

let pglite;
let database;

/** PostgreSQL in memory. It takes seconds to start, so all the files that one worker runs share it. */
export const storyDatabase = () =>
  (database ??= PGlite.create().then((started) => embeddedSql((pglite = started))));

/**
 * Call this at the top of a test file. It returns a function that empties the projections' tables, applies a story
 * of events, and returns the rows of each table by its camelCase name. That function fails if one batch and one
 * event at a time produce different rows. The rows stay in `storyDatabase()` for queries. `streams` is needed only
 * for an event that erases an account, or for a stream that outlives one.
 */
export function projecting(projections, streams = []) {
  const tables = new ReadTables(projections, new EventCatalog(streams));
  const tableNames = projections
    .flatMap(({ statements }) => statements)
    .flatMap((statement) => /^\s*create table (\w+)/.exec(statement)?.[1] ?? []);

  // The database is never closed, and its 10-second timer for statistics would keep the worker from exiting.
  afterAll(() => void pglite?.Module._clear_setitimer());

  async function rowsAfter(db, batches) {
    for (const name of tableNames) await sql`delete from ${sql.id(tables.schema, name)}`.execute(db);
    for (const batch of batches) await tables.apply(db, batch);
    const rowsByTable = {};
    for (const name of tableNames) {
      const { rows } = await sql`
        select * from ${sql.id(tables.schema, name)} stored order by stored::text collate "C"`.execute(db);
      rowsByTable[name.replace(/_(.)/g, (_, letter) => letter.toUpperCase())] = withNames(rows);
    }
    return rowsByTable;
  }

  return async (...story) => {
    const db = await storyDatabase();
    if (!(await tables.areCurrent(db))) await tables.prepare(db);
    const events = asLogged(story);
    return db.transaction().execute(async (transaction) => {
      const singly = await rowsAfter(
        transaction,
        events.map((event) => [event]),
      );
      expect({ inOneBatch: await rowsAfter(transaction, [events]) }).toEqual({ inOneBatch: singly });
      return singly;
    });
  };
}
