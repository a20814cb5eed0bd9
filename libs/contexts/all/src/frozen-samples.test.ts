import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import { chainHash, derivedId, installationStream, parseStreamName } from '@chalkpost/event-store';
import { origin, useStore } from '@chalkpost/event-store/test-kit';
import { scratchFolders } from '@chalkpost/testing';
import { contexts } from './contexts';
import { freezeSample, loadKeys, readSamples, SAMPLES_FILE } from './frozen-samples.test-kit';

const frozen = readSamples();
const { catalog } = contexts;
const store = useStore();
const { newProcess } = store;
const newFolder = scratchFolders();

describe('the frozen samples', () => {
  beforeAll(async () => {
    await loadKeys(store.database, frozen);
    for (const { stored } of frozen.events) await store.log.append([stored]);
  });

  it('cover every version of every event type', () => {
    const sampled = new Set(
      frozen.events.map(({ stored }) => `${stored.type} ${JSON.parse(stored.body).version}`),
    );
    const shapes = Object.entries(catalog.versions).flatMap(([type, current]) =>
      Array.from({ length: current }, (_, index) => `${type} ${index + 1}`),
    );
    expect([...sampled].sort()).toEqual(shapes.sort());
  });

  it('still open as the same facts', async () => {
    const opened = await (await newProcess(catalog)).codec.open(frozen.events.map(({ stored }) => stored));
    expect(opened.map(({ type, data, text, personal }) => ({ type, data, text, personal }))).toEqual(
      frozen.events.map(({ fact }) => fact),
    );
  });

  it('take a new sample that opens and chains, and change no earlier one', async () => {
    const file = join(await newFolder(), 'samples.json');
    copyFileSync(SAMPLES_FILE, file);
    const freeze = (fact) => freezeSample(fact, store.database, file);
    await expect(freeze({ type: 'Invented', data: {} })).rejects.toThrow('has Invented');
    const review = { type: 'WorkReviewed', data: { personId: 'PERSON' }, personal: { feedback: 'Good' } };
    await expect(freeze({ ...review, data: { personId: 'mia' } })).rejects.toThrow('"PERSON"');

    const stream = await freeze(review);
    const { events } = readSamples(file);
    const { fact, stored } = events.pop();
    expect(events).toEqual(frozen.events);
    expect(fact).toEqual({ ...review, data: { personId: frozen.keys[1].owner } });
    expect(await (await newProcess(catalog)).codec.open([stored])).toMatchObject([fact]);
    const before = events.findLast((event) => event.stored.stream === stream).stored;
    expect(stored).toMatchObject({
      revision: before.revision + 1,
      hash: chainHash(before.hash, stored.body),
    });
  });

  it.each([false, true])('still chain and fold (everybody erased: %s)', async (erased) => {
    const { streams, keys } = await newProcess(catalog);
    if (erased) for (const { owner } of frozen.keys) await keys.erase(owner);
    const kinds = [installationStream, ...contexts.streams.map(({ kind }) => kind)];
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
