import { readFileSync } from 'node:fs';
import { derivedId, installationStream, parseStreamName } from '@chalkpost/event-store';
import { origin, useStore } from '@chalkpost/event-store/test-kit';
import { sql } from 'kysely';
import { contexts } from './contexts';

const frozen = JSON.parse(readFileSync(new URL('fixtures/format-1.json', import.meta.url), 'utf8'));
const { catalog } = contexts;
const store = useStore();
const { newProcess } = store;

describe('the frozen samples', () => {
  beforeAll(async () => {
    for (const { owner, teacher, wrapped } of frozen.keys)
      await sql`insert into keys values (${owner}, ${teacher}, ${wrapped})`.execute(store.database.sql);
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
