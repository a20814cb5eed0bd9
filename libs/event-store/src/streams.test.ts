import { randomUUID } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { Secret } from '@chalkpost/config';
import { EmbeddedDatabase, migrate } from '@chalkpost/database';
import {
  accountStream,
  assignmentStream,
  auditStream,
  deletionStream,
  fileStream,
  installationStream,
  instanceStream,
  planStream,
  Refusal,
  rosterStream,
  runStream,
  usageStream,
} from '@chalkpost/domain';
import { Clock, StoreAway } from '@chalkpost/runtime';
import { scratchFolders, until } from '@chalkpost/testing';
import { jest } from '@jest/globals';
import { sql } from 'kysely';
import { Codec } from './envelope/codec';
import { parseStreamName } from './envelope/envelope';
import { chainHash } from './envelope/hash-chain';
import { upcasters } from './envelope/upcasting';
import { KeyRing, keyTable } from './keys/key-ring';
import { derivedId, requestOrigin } from './origins';
import { eventTable } from './postgres/event-table';
import { PostgresEventLog } from './postgres/postgres-event-log';
import { Streams } from './streams';

const frozen = JSON.parse(readFileSync(new URL('fixtures/format-1.json', import.meta.url), 'utf8'));
const secret = new Secret(frozen.secret);
// Hooks run in this order, and the database must close before its folder goes.
afterAll(() => database.close());
const newFolder = scratchFolders();
const teacher = randomUUID();
const origin = (repeatable, who = teacher) =>
  requestOrigin(secret, { id: randomUUID(), teacher: who, actor: who, repeatable });

const notes = {
  name: 'notes',
  initial: [],
  evolve: (seen, event) => [...seen, event.personal === undefined ? event.data : event.personal],
};
const noted = (personId, note) => ({ type: 'Noted', data: { personId }, personal: { note } });
const counted = (seen) => [{ type: 'Noted', data: { count: seen.length } }];

let database;
let log;

/** What another process would have: its own caches, on the same database. */
async function newProcess(steps = { Noted: [] }) {
  const keys = await KeyRing.open(database, secret);
  const codec = new Codec(keys, steps);
  const streams = new Streams(log, codec, new Clock());
  keys.onErasure(() => streams.forget());
  return { keys, codec, streams };
}

beforeAll(async () => {
  database = await EmbeddedDatabase.open(await newFolder());
  await migrate(database.sql, 'test', [...eventTable, ...keyTable]);
  log = new PostgresEventLog(database);
});

describe('read, decide, append', () => {
  it('runs concurrent commands from two processes one after another', async () => {
    const [a, b, id] = [await newProcess(), await newProcess(), randomUUID()];
    await Promise.all(
      Array.from({ length: 40 }, (_, n) => (n % 2 ? a : b).streams.execute(notes, id, origin(), counted)),
    );
    expect((await a.streams.read(notes, id, teacher)).map(({ count }) => count)).toEqual([
      ...Array(40).keys(),
    ]);
  });

  it('folds only the new events of a stream that it knows', async () => {
    const [{ streams }, id] = [await newProcess(), randomUUID()];
    const kind = { ...notes, evolve: jest.fn(notes.evolve) };
    await streams.execute(kind, id, origin(), () => Array(1_200).fill(counted([])[0]));
    for (let n = 0; n < 3; n++) await streams.execute(kind, id, origin(), counted);
    expect(await streams.read(kind, id, teacher)).toHaveLength(1_203);
    expect(kind.evolve).toHaveBeenCalledTimes(1_203);
  });

  describe('after an append of its own', () => {
    const refuseUnlessEven = (seen) => {
      if (seen.length % 2) throw new Refusal('odd', 'Odd');
      return counted(seen);
    };
    async function overtaken() {
      const [a, b, id] = [await newProcess(), await newProcess(), randomUUID()];
      for (const { streams } of [a, b]) await streams.execute(notes, id, origin(), counted);
      return (rule) => a.streams.execute(notes, id, origin(), rule);
    }

    it('appends again without reading', async () => {
      const [{ streams }, id] = [await newProcess(), randomUUID()];
      const readStream = jest.spyOn(log, 'readStream');
      for (let n = 0; n < 5; n++) await streams.execute(notes, id, origin(), counted);
      expect(readStream).toHaveBeenCalledTimes(1);
      readStream.mockRestore();
      const seen = await (await newProcess()).streams.read(notes, id, teacher);
      expect(seen.map(({ count }) => count)).toEqual([0, 1, 2, 3, 4]);
    });

    it.each([
      ['appends', counted],
      ['refuses', refuseUnlessEven],
      ['does nothing', (seen) => (seen.length % 2 ? [] : counted(seen))],
    ])('decides at the head, whether a rule %s on what another process has overtaken', async (_, rule) => {
      const execute = await overtaken();
      expect((await execute(rule)).events).toMatchObject([{ data: { count: 2 } }]);
    });

    it('shows an async rule only the head', async () => {
      const [execute, lengths] = [await overtaken(), []];
      await execute(async (seen) => {
        lengths.push(seen.length);
        return counted(seen);
      });
      expect(lengths).toEqual([2]);
    });

    it('shows no rule the text of someone who was erased since', async () => {
      const [{ streams, keys }, id, mia] = [await newProcess(), randomUUID(), randomUUID()];
      await streams.execute(notes, id, origin(), () => [noted(mia, 'Shy')]);
      await keys.erase(mia);
      const rule = jest.fn(counted);
      await streams.execute(notes, id, origin(), rule);
      expect(rule.mock.calls.map(([seen]) => seen)).toEqual([[null]]);
    });
  });

  it('fails all the commands that were queued when the store went away, without asking it again', async () => {
    const [{ streams }, id] = [await newProcess(), randomUUID()];
    const readStream = jest.spyOn(log, 'readStream').mockRejectedValueOnce(new StoreAway('The event log'));
    const results = await Promise.allSettled(
      [1, 2, 3].map(() => streams.execute(notes, id, origin(), counted)),
    );
    expect(results.map(({ reason }) => reason instanceof StoreAway)).toEqual([true, true, true]);
    expect(readStream).toHaveBeenCalledTimes(1);
    readStream.mockRestore();
    expect((await streams.execute(notes, id, origin(), counted)).events).toHaveLength(1);
  });

  it('hides a stream from every other teacher, and never appends for them', async () => {
    const [{ streams }, id, stranger] = [await newProcess(), randomUUID(), randomUUID()];
    await streams.execute(notes, id, origin(), counted);
    expect(await streams.read(notes, id, stranger)).toEqual([]);
    await expect(streams.execute(notes, id, origin(undefined, stranger), counted)).rejects.toThrow(
      /another teacher/,
    );
  });

  it('refuses an append that EventStoreDB could not take', async () => {
    const { streams } = await newProcess();
    const huge = () => [noted(randomUUID(), 'x'.repeat(800_000))];
    await expect(streams.execute(notes, randomUUID(), origin(), huge)).rejects.toThrow(/at most 1 MiB/);
  });
});

describe('command ids', () => {
  const request = { route: 'POST /notes', key: 'one', body: { a: 1, b: 2 } };

  it('make a repeat append nothing, even in another process and with the fields reordered', async () => {
    const id = derivedId(origin(request), 'notes');
    const first = await (await newProcess()).streams.execute(notes, id, origin(request), counted);
    const again = await (
      await newProcess()
    ).streams.execute(notes, id, origin({ ...request, body: { b: 2, a: 1 } }), counted);
    expect(again).toEqual({ events: [], position: first.position });
    const changed = (await newProcess()).streams.execute(
      notes,
      id,
      origin({ ...request, body: { a: 2 } }),
      counted,
    );
    await expect(changed).rejects.toMatchObject({ code: 'idempotency-key-reused' });
  });

  it('differ by teacher, route and key', () => {
    const origins = [
      origin(request),
      origin(request, randomUUID()),
      origin({ ...request, route: 'POST /x' }),
      origin({ ...request, key: 'two' }),
    ];
    expect(new Set(origins.map(({ commandId }) => commandId)).size).toBe(4);
  });
});

describe('the envelope', () => {
  it('makes text storable, whatever its source', async () => {
    const [{ streams }, id] = [await newProcess(), randomUUID()];
    await streams.execute(notes, id, origin(), () => [noted(randomUUID(), 'a\0b\ud800')]);
    expect(await streams.read(notes, id, teacher)).toEqual([{ note: 'a\uFFFDb\uFFFD' }]);
  });

  it('notices a changed event', async () => {
    const [{ codec, streams }, id] = [await newProcess(), randomUUID()];
    const tip = { stream: `notes-${id}`, revision: -1, hash: '' };
    const [first, second] = await codec.seal(
      [...counted([]), ...counted([1])],
      tip,
      origin(),
      '2027-01-01T00:00:00.000Z',
    );
    const body = first.body.replace('"count":0', '"count":9');
    await log.append([{ ...first, body, hash: chainHash('', body) }, second]);
    await expect(streams.read(notes, id, teacher)).rejects.toThrow(
      `The hash chain of notes-${id} breaks at revision 1`,
    );
  });

  it('forgets an erased person in every process, and nobody else, while the chain still holds', async () => {
    const [a, b, id, mia, leo] = [
      await newProcess(),
      await newProcess(),
      randomUUID(),
      randomUUID(),
      randomUUID(),
    ];
    await a.streams.execute(notes, id, origin(), () => [noted(mia, 'about Mia'), noted(leo, 'about Leo')]);
    expect(await b.streams.read(notes, id, teacher)).toEqual([{ note: 'about Mia' }, { note: 'about Leo' }]);
    await a.keys.erase(mia);
    await a.streams.execute(notes, id, origin(), () => [noted(mia, 'a late bounce')]);
    await until(
      'the other process forgets',
      async () => (await b.streams.read(notes, id, teacher))[0] === null,
    );
    expect(await b.streams.read(notes, id, teacher)).toEqual([null, { note: 'about Leo' }, null]);
  });

  it('does not take a lost key for an erased one', async () => {
    const [id, mia] = [randomUUID(), randomUUID()];
    await (await newProcess()).streams.execute(notes, id, origin(), () => [noted(mia, 'about Mia')]);
    await sql`delete from keys where owner = ${mia}`.execute(database.sql);
    await expect((await newProcess()).streams.read(notes, id, teacher)).rejects.toThrow(
      /is missing and was not erased/,
    );
  });

  it('upcasts old shapes step by step, and refuses a shape from the future', async () => {
    const rename = (fact) => ({ ...fact, personal: { words: fact.personal.note } });
    const split = (fact) => ({ ...fact, personal: { words: fact.personal.words.split(' ') } });
    const [old, newer, id, mia] = [
      await newProcess(),
      await newProcess({ Noted: [rename, split] }),
      randomUUID(),
      randomUUID(),
    ];
    await old.streams.execute(notes, id, origin(), () => [noted(mia, 'an old shape')]);
    await newer.streams.execute(notes, id, origin(), () => [{ ...noted(mia), personal: { words: ['new'] } }]);
    expect(await newer.streams.read(notes, id, teacher)).toEqual([
      { words: ['an', 'old', 'shape'] },
      { words: ['new'] },
    ]);
    await expect(old.streams.read(notes, id, teacher)).rejects.toThrow(
      'Noted version 3 was written by a newer Chalkpost',
    );
  });
});

describe('the frozen samples', () => {
  beforeAll(async () => {
    for (const { owner, teacher, wrapped } of frozen.keys)
      await sql`insert into keys values (${owner}, ${teacher}, ${wrapped})`.execute(database.sql);
    for (const { stored } of frozen.events) await log.append([stored]);
  });

  it('cover every version of every event type', () => {
    const sampled = new Set(
      frozen.events.map(({ stored }) => `${stored.type} ${JSON.parse(stored.body).version}`),
    );
    const shapes = Object.entries(upcasters).flatMap(([type, steps]) =>
      [0, ...steps].map((_, index) => `${type} ${index + 1}`),
    );
    expect([...sampled].sort()).toEqual(shapes.sort());
  });

  it('still open as the same facts', async () => {
    const opened = await (await newProcess(upcasters)).codec.open(frozen.events.map(({ stored }) => stored));
    expect(opened.map(({ type, data, text, personal }) => ({ type, data, text, personal }))).toEqual(
      frozen.events.map(({ fact }) => fact),
    );
  });

  it.each([false, true])('still chain and fold (everybody erased: %s)', async (erased) => {
    const { streams, keys } = await newProcess(upcasters);
    if (erased) for (const { owner } of frozen.keys) await keys.erase(owner);
    const kinds = [
      installationStream,
      fileStream,
      accountStream,
      deletionStream,
      rosterStream,
      assignmentStream,
      instanceStream,
      usageStream,
      planStream,
      runStream,
      auditStream,
    ];
    for (const stream of new Set(frozen.events.map(({ stored }) => stored.stream))) {
      const { kind: name, id } = parseStreamName(stream);
      const kind = kinds.find((candidate) => candidate.name === name);
      expect(await streams.read(kind, id, await streams.ownerOf(kind, id))).not.toBe(kind.initial);
    }
  });

  it('still give a repeated request its command id and its new id', () => {
    const repeated = origin(frozen.request.repeatable, frozen.keys[0].teacher);
    expect({ ...repeated, personId: derivedId(repeated, 'person') }).toMatchObject(frozen.request.gives);
  });
});
