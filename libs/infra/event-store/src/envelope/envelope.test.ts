import { randomUUID } from 'node:crypto';
import { until } from '@chalkpost/testing';
import { sql } from 'kysely';
import { catalogOfNotes, counted, noted, notes, origin, teacher, useStore } from '../streams.test-kit';
import { chainHash } from './hash-chain';

const store = useStore();
const { newProcess } = store;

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
    await store.log.append([{ ...first, body, hash: chainHash('', body) }, second]);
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
    await sql`delete from keys where owner = ${mia}`.execute(store.database.sql);
    await expect((await newProcess()).streams.read(notes, id, teacher)).rejects.toThrow(
      /is missing and was not erased/,
    );
  });

  it('upcasts old shapes step by step, and refuses a shape from the future', async () => {
    const rename = (fact) => ({ ...fact, personal: { words: fact.personal.note } });
    const split = (fact) => ({ ...fact, personal: { words: fact.personal.words.split(' ') } });
    const [old, newer, id, mia] = [
      await newProcess(),
      await newProcess(catalogOfNotes(rename, split)),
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
