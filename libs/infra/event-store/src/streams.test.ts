import { randomUUID } from 'node:crypto';
import { Refusal } from '@chalkpost/rules';
import { StoreUnavailable } from '@chalkpost/runtime';
import { gate } from '@chalkpost/testing';
import { jest } from '@jest/globals';
import { derivedId } from './origins';
import { counted, noted, notes, origin, teacher, useStore } from './streams.test-kit';

const store = useStore();
const { newProcess } = store;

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
      return (rule, method = 'execute') => a.streams[method](notes, id, origin(), rule);
    }

    it('appends again without reading', async () => {
      const [{ streams }, id] = [await newProcess(), randomUUID()];
      const readStream = jest.spyOn(store.log, 'readStream');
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

    it('shows a rule only the head, if it is executed at the head', async () => {
      const [execute, lengths] = [await overtaken(), []];
      await execute((seen) => {
        lengths.push(seen.length);
        return counted(seen);
      }, 'executeAtHead');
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

  it('fails all the commands that were queued when the store became unavailable, without asking it again', async () => {
    const [{ streams }, id] = [await newProcess(), randomUUID()];
    const readStream = jest
      .spyOn(store.log, 'readStream')
      .mockRejectedValueOnce(new StoreUnavailable('The event log'));
    const results = await Promise.allSettled(
      [1, 2, 3].map(() => streams.execute(notes, id, origin(), counted)),
    );
    expect(results.map(({ reason }) => reason instanceof StoreUnavailable)).toEqual([true, true, true]);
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

describe('the cache of streams', () => {
  afterEach(() => jest.restoreAllMocks());
  const pagesRead = (spy) => Promise.all(spy.mock.results.map(({ value }) => value));

  /** The next read queries the log at once, but returns only when it is released. */
  function holdNextRead() {
    const [looked, letGo, read] = [gate(), gate(), store.log.readStream.bind(store.log)];
    jest.spyOn(store.log, 'readStream').mockImplementationOnce(async (...asked) => {
      const events = await read(...asked);
      looked.open();
      await letGo.opened;
      return events;
    });
    return { looked: looked.opened, letGo: letGo.open };
  }

  it('loads a long stream once for ten readers, in pages of about a megabyte', async () => {
    const [writer, { streams }, id] = [await newProcess(), await newProcess(), randomUUID()];
    const long = noted(randomUUID(), '字'.repeat(50_000));
    for (let n = 0; n < 5; n++) await writer.streams.execute(notes, id, origin(), () => Array(4).fill(long));
    const spy = jest.spyOn(store.log, 'readStream');
    const states = await Promise.all(Array.from({ length: 10 }, () => streams.read(notes, id, teacher)));
    expect(states.map(({ length }) => length)).toEqual(Array(10).fill(20));
    const lengths = (await pagesRead(spy)).map(({ length }) => length);
    expect([lengths.reduce((sum, length) => sum + length), Math.max(...lengths)]).toEqual([20, 6]);
  });

  it('shows a reader what was appended before it asked, though an older load is under way', async () => {
    const [writer, { streams }, id] = [await newProcess(), await newProcess(), randomUUID()];
    await writer.streams.execute(notes, id, origin(), counted);
    const { looked, letGo } = holdNextRead();
    const early = streams.read(notes, id, teacher);
    await looked;
    await writer.streams.execute(notes, id, origin(), counted);
    const late = streams.read(notes, id, teacher);
    letGo();
    expect([(await early).length, (await late).length]).toEqual([1, 2]);
  });

  it('drops only the streams and keys that an erasure concerns, in every process', async () => {
    const [here, there] = [await newProcess(), await newProcess()];
    const [mia, leo, eve, ada, bob] = Array.from({ length: 5 }, () => randomUUID());
    const teachers = { [mia]: ada, [leo]: ada, [eve]: bob };
    const read = (person) => there.streams.read(notes, person, teachers[person]);
    for (const person of [mia, leo, eve]) {
      await here.streams.execute(notes, person, origin(undefined, teachers[person]), () => [
        noted(person, 'Shy'),
      ]);
      await read(person);
    }
    const heard = (erase) => new Promise((resolve) => (there.keys.onErasure(resolve), void erase()));
    const [shy, spy] = [[{ note: 'Shy' }], jest.spyOn(store.log, 'readStream')];
    const key = (await there.keys.find([eve])).get(eve);

    await heard(() => here.keys.erase(mia));
    expect([await read(mia), await read(leo), await read(eve)]).toEqual([[null], shy, shy]);
    await heard(() => here.keys.eraseTeacher(ada));
    expect([await read(leo), await read(eve)]).toEqual([[], shy]);
    expect((await pagesRead(spy)).map(({ length }) => length)).toEqual([1, 0, 0, 1, 0]);
    const keys = await there.keys.find([leo, eve]);
    expect(keys.get(leo)).toBeNull();
    expect(keys.get(eve)).toBe(key);
  });

  it('does not keep a load that an erasure overtook', async () => {
    const [{ streams, keys }, id, mia] = [await newProcess(), randomUUID(), randomUUID()];
    await streams.execute(notes, id, origin(), () => [noted(mia, 'Shy')]);
    await streams.read(notes, id, teacher);
    await streams.execute(notes, id, origin(), counted);
    await streams.execute(notes, id, origin(), counted);
    const { looked, letGo } = holdNextRead();
    const overtaken = streams.read(notes, id, teacher);
    await looked;
    await keys.erase(mia);
    const later = streams.read(notes, id, teacher);
    letGo();
    await overtaken;
    expect((await later)[0]).toBeNull();
  });
});
