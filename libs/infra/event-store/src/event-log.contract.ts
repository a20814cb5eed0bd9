import { randomUUID } from 'node:crypto';
import { gate, until } from '@chalkpost/testing';
import { MAX_APPEND_BYTES, RevisionConflict } from './event-log';

const newStream = () => `test-${randomUUID()}`;
export const event = (stream, revision, body = '{}') => ({
  id: randomUUID(),
  stream,
  revision,
  type: 'Tested',
  body,
  hash: `hash ${revision}`,
});

/**
 * What every adapter must do. `store()` gives:
 * - `log`, and `other`: a second adapter on the same log, as another process would have;
 * - `slowWriter(events, commit)`: starts an append that commits only once `commit` resolves.
 *   It resolves to `{ done }` when the write is under way;
 * - `isBlocked()`: whether some append is known to be waiting for the slow one.
 */
export function eventLogContract(store) {
  async function readOn(after) {
    const events = [];
    for (let page; (page = await store().log.readAll(events.at(-1)?.position ?? after, 7)).length > 0;)
      events.push(...page);
    return events;
  }

  it('loads events of several streams in their order, though they are more than one append takes', async () => {
    const { log } = store();
    const [one, other, before] = [newStream(), newStream(), await log.head()];
    const large = JSON.stringify({ text: 'é'.repeat(MAX_APPEND_BYTES / 3) });
    const events = [
      event(other, 0),
      event(one, 0, large),
      event(one, 1, large),
      event(one, 2),
      event(other, 1),
    ];
    await log.load(events);
    await log.load([]);
    expect(await readOn(before)).toEqual(
      events.map((sealed) => ({ ...sealed, position: expect.any(String) })),
    );
  });

  it('gives back exactly the bytes that it took', async () => {
    const { log } = store();
    const stream = newStream();
    const events = [event(stream, 0, '{"z":1,  "a":"é😀 \\u0000 \\\\ \'"}'), event(stream, 1)];
    const position = await log.append(events);
    expect(await log.readStream(stream, 0, 10)).toEqual([
      { ...events[0], position: expect.any(String) },
      { ...events[1], position },
    ]);
    expect(await log.head()).toBe(position);
  });

  it('reads a stream from a revision, up to a limit, and an unknown one as empty', async () => {
    const { log } = store();
    const stream = newStream();
    await log.append([0, 1, 2, 3].map((revision) => event(stream, revision)));
    expect((await log.readStream(stream, 1, 2)).map(({ revision }) => revision)).toEqual([1, 2]);
    expect(await log.readStream(stream, 4, 2)).toEqual([]);
    expect(await log.readStream(newStream(), 0, 2)).toEqual([]);
  });

  it('ends a page with the event that brings it to the bytes asked for', async () => {
    const [{ log }, stream] = [store(), newStream()];
    const before = await log.head();
    await log.append([0, 1, 2, 3].map((revision) => event(stream, revision, `"${'字'.repeat(33)}"`)));
    const revisions = async (page) => (await page).map(({ revision }) => revision);
    expect(await revisions(log.readStream(stream, 1, 10, 1))).toEqual([1]);
    expect(await revisions(log.readStream(stream, 0, 10, 202))).toEqual([0, 1]);
    expect(await revisions(log.readStream(stream, 0, 10, 203))).toEqual([0, 1, 2]);
    const [first, ...others] = await log.readAll(before, 10, 1);
    expect([first.revision, others]).toEqual([0, []]);
    expect(await revisions(log.readAll(first.position, 10, 1))).toEqual([1]);
    expect(await revisions(log.readAll(first.position, 10, 202))).toEqual([1, 2]);
  });

  it('appends only at the exact next revision, and all or nothing', async () => {
    const { log } = store();
    const stream = newStream();
    await expect(log.append([event(stream, 1)])).rejects.toThrow(RevisionConflict);
    await log.append([event(stream, 0)]);
    await expect(log.append([event(stream, 0), event(stream, 1)])).rejects.toThrow(RevisionConflict);
    await expect(log.append([event(stream, 2)])).rejects.toThrow(RevisionConflict);
    expect(await log.readStream(stream, 0, 10)).toHaveLength(1);
  });

  it('lets one of many racing writers win, and fails no bystander', async () => {
    const { log, other } = store();
    const stream = newStream();
    const racers = Array.from({ length: 12 }, (_, n) =>
      (n % 2 ? log : other).append([event(stream, 0), event(stream, 1, `{"n":${n}}`)]),
    );
    const [results] = await Promise.all([Promise.allSettled(racers), log.append([event(newStream(), 0)])]);
    expect(results.filter(({ reason }) => reason instanceof RevisionConflict)).toHaveLength(11);
    const winner = results.findIndex(({ status }) => status === 'fulfilled');
    expect((await log.readStream(stream, 1, 10)).map(({ body }) => body)).toEqual([`{"n":${winner}}`]);
  });

  it('takes an append of the largest size', async () => {
    const stream = newStream();
    const body = JSON.stringify('x'.repeat(MAX_APPEND_BYTES - 2));
    await store().log.append([event(stream, 0, body)]);
    expect((await store().log.readStream(stream, 0, 1))[0].body).toHaveLength(MAX_APPEND_BYTES);
  });

  it('gives an event one position, however it is asked', async () => {
    const { log, other } = store();
    const start = await log.head();
    const stream = newStream();
    const first = await log.append([event(stream, 0), event(stream, 1)]);
    const second = await log.append([event(stream, 2)]);
    const events = await other.readStream(stream, 0, 10);
    expect(events.map(({ position }) => position).slice(1)).toEqual([first, second]);
    expect(await other.readAll(start, 10)).toEqual(events);
    expect(await other.head()).toBe(second);
  });

  it('reads the log after a position, in full pages until its end', async () => {
    const { log } = store();
    const stream = newStream();
    const positions = [];
    for (let revision = 0; revision < 10; revision++)
      positions.push(await log.append([event(stream, revision)]));
    const revisions = async (after, limit) =>
      (await log.readAll(after, limit)).map(({ revision }) => revision);
    expect(await revisions(positions[0], 7)).toEqual([1, 2, 3, 4, 5, 6, 7]);
    expect(await revisions(positions[7], 7)).toEqual([8, 9]);
    expect(await revisions(positions[9], 7)).toEqual([]);
    expect(await revisions(positions[0], 1)).toEqual([1]);
  });

  it('shows a reader who follows concurrent writers every event once, at rising positions', async () => {
    const { log, other } = store();
    const start = await log.head();
    let writing = true;
    const written = Promise.all(
      Array.from({ length: 8 }, async (_, n) => {
        const stream = newStream();
        for (let revision = 0; revision < 15; revision++)
          await (n % 2 ? log : other).append([event(stream, revision)]);
      }),
    ).finally(() => (writing = false));
    const seen = [];
    await until('the writers are done', async () => {
      const last = !writing;
      seen.push(...(await readOn(seen.at(-1)?.position ?? start)));
      return last;
    });
    await written;
    expect(seen).toHaveLength(120);
    expect(seen.map(({ position }) => position)).toEqual(
      [...new Set(seen.map(({ position }) => position))].sort(),
    );
  });

  it('lets no reader skip the event of a writer who is slow to commit', async () => {
    const { log, other, slowWriter, isBlocked } = store();
    const start = await log.head();
    const [slow, quick] = [event(newStream(), 0), event(newStream(), 0)];
    const commit = gate();
    const { done } = await slowWriter([slow], commit.opened);

    // The quick writer gets as far as the store lets it, and then the reader reads.
    let overtook = false;
    const quickDone = other.append([quick]).then(() => (overtook = true));
    await until('the quick writer has finished or is waiting', async () => overtook || isBlocked());
    const firstLook = readOn(start);
    if (overtook) await firstLook;
    commit.open();
    await Promise.all([done, quickDone]);

    const seen = await firstLook;
    seen.push(...(await readOn(seen.at(-1)?.position ?? start)));
    expect(seen.map(({ id }) => id).sort()).toEqual([slow.id, quick.id].sort());
  });

  it('hints at an append by another writer', async () => {
    const { log, other } = store();
    let hints = 0;
    await log.onAppend(() => hints++);
    // An adapter may also hint when it starts to listen, which proves nothing.
    hints = 0;
    await other.append([event(newStream(), 0)]);
    await expect(until('the hint comes', () => hints)).resolves.toBeGreaterThan(0);
  });
}
