import { randomUUID } from 'node:crypto';
import { Secret } from '@chalkpost/config';
import { EmbeddedDatabase, migrate } from '@chalkpost/database';
import { ownerAccess } from '@chalkpost/rules';
import { Clock } from '@chalkpost/runtime';
import { scratchFolders } from '@chalkpost/testing';
import { Codec } from './envelope/codec';
import { EventCatalog } from './envelope/event-catalog';
import { KeyRing, keyTable } from './keys/key-ring';
import { requestOrigin } from './origins';
import { eventTable } from './postgres/event-table';
import { PostgresEventLog } from './postgres/postgres-event-log';
import { Streams } from './streams';

const secret = new Secret('a secret that only these tests use');
export const teacher = randomUUID();
export const origin = (repeatable, who = teacher) =>
  requestOrigin(secret, { id: randomUUID(), access: ownerAccess(who), repeatable });

export const notes = {
  name: 'notes',
  initial: [],
  evolve: (seen, event) => [...seen, event.personal === undefined ? event.data : event.personal],
};
export const catalogOfNotes = (...upcasters) =>
  new EventCatalog([{ kind: notes, events: { Noted: { upcasters, jobs: [] } } }]);
export const noted = (personId, note) => ({ type: 'Noted', data: { personId }, personal: { note } });
export const counted = (seen) => [{ type: 'Noted', data: { count: seen.length } }];

/** An embedded log, for the tests of the file that calls this. */
export function useStore() {
  const store = {
    /** What another process would have: its own caches, on the same database. */
    async newProcess(catalog = catalogOfNotes()) {
      const keys = await KeyRing.open(store.database, secret);
      const codec = new Codec(keys, catalog);
      const streams = new Streams(store.log, codec, new Clock());
      keys.onErasure((erased) => streams.forget(erased));
      return { keys, codec, streams };
    },
  };
  // Hooks run in this order, and the database must close before its folder goes.
  afterAll(() => store.database.close());
  const newFolder = scratchFolders();
  beforeAll(async () => {
    store.database = await EmbeddedDatabase.open(await newFolder());
    await migrate(store.database.sql, 'test', [...eventTable, ...keyTable]);
    store.log = new PostgresEventLog(store.database);
  });
  return store;
}
