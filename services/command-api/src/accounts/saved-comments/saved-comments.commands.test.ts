import { randomUUID } from 'node:crypto';
import { accountStream, openAccount } from '@chalkpost/accounts';
import { Secret } from '@chalkpost/config';
import { contexts } from '@chalkpost/contexts';
import { EmbeddedDatabase, migrate } from '@chalkpost/database';
import {
  Codec,
  eventTable,
  KeyRing,
  keyTable,
  PostgresEventLog,
  requestOrigin,
  Streams,
} from '@chalkpost/event-store';
import { ownerAccess } from '@chalkpost/rules';
import { Clock } from '@chalkpost/runtime';
import { scratchFolders } from '@chalkpost/testing';
import { commandHandlers } from './saved-comments.commands';

let database;
afterAll(() => database.close());
const newFolder = scratchFolders();

it('answers a repeat with the comment that stands, in a process that last knew a deleted one', async () => {
  database = await EmbeddedDatabase.open(await newFolder());
  await migrate(database.sql, 'test', [...eventTable, ...keyTable]);
  const [secret, teacher] = [new Secret('x'.repeat(48)), randomUUID()];
  const newProcess = async () =>
    new Streams(
      new PostgresEventLog(database),
      new Codec(await KeyRing.open(database, secret), contexts.catalog),
      new Clock(),
    );
  const origin = (key = randomUUID()) =>
    requestOrigin(secret, {
      id: randomUUID(),
      access: ownerAccess(teacher),
      repeatable: { route: 'any', key },
    });
  const [Save, Delete] = commandHandlers;
  const save = async (streams, key) =>
    (await new Save(streams).execute({ origin: origin(key), input: { text: 'Good' } })).id;

  const [a, b] = [await newProcess(), await newProcess()];
  await a.execute(accountStream, teacher, origin(), (account) =>
    openAccount(account, { fullName: 'Ada', email: 'ada@school.example', timeZone: 'UTC' }),
  );
  const deleted = await save(a);
  await new Delete(b).execute({ origin: origin(), input: { id: deleted } });
  const standing = await save(b, 'again');
  expect(standing).not.toBe(deleted);
  expect(await save(a, 'again')).toBe(standing);
});
