import { randomBytes, randomUUID } from 'node:crypto';
import { mkdir, utimes, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { PassThrough, Readable } from 'node:stream';
import { buffer, text } from 'node:stream/consumers';
import { Settings } from '@chalkpost/config';
import { StoreUnavailable } from '@chalkpost/runtime';
import { describeWith, filesUnder, scratchFolders, startRelay, startS3, until } from '@chalkpost/testing';
import { FolderStore } from './folder-store';
import { S3Store } from './s3-store';

const MB = 2 ** 20;
const newFolder = scratchFolders();
const newKey = (personId?) => ({ teacher: randomUUID(), personId, id: randomUUID() });
const from = (content) => Readable.from([Buffer.from(content)]);

/** `held` lists all that the store holds, finished or not. */
function meetsTheContract(given) {
  it('gives a file back, whole or by range, until it is deleted', async () => {
    const { store } = given();
    const key = newKey();
    expect(await store.open(key)).toBeUndefined();
    await store.put(key, from('0123456789'));
    expect(await text(await store.open(key))).toBe('0123456789');
    expect(await text(await store.open(key, { start: 2, end: 4 }))).toBe('234');
    expect(await text(await store.open(key, { start: 9, end: 9 }))).toBe('9');
    for (const other of [{ teacher: randomUUID() }, { personId: randomUUID() }])
      expect(await store.open({ ...key, ...other })).toBeUndefined();
    await store.delete(key);
    await store.delete(key);
    expect(await store.open(key)).toBeUndefined();
  });

  it('keeps a teacher’s files under one prefix, and a person’s under one within it', async () => {
    const { store, held } = given();
    const work = newKey(randomUUID());
    await store.put(work, from('work'));
    await store.put({ ...work, personId: null }, from('sheet'));
    expect((await held()).filter((path) => path.includes(work.teacher)).sort()).toEqual([
      `${work.teacher}/attachments/${work.id}`,
      `${work.teacher}/people/${work.personId}/${work.id}`,
    ]);
    await expect(store.open({ ...work, id: '../x' })).rejects.toThrow('made of ids');
  });

  it('lists its files', async () => {
    const { store } = given();
    const listed = () => Readable.from(store.list()).toArray();
    const [before, keys] = [await listed(), [newKey(), newKey(randomUUID())]];
    for (const key of keys) await store.put(key, from('x'));
    expect(await listed()).toHaveLength(before.length + 2);
    expect(await listed()).toEqual(expect.arrayContaining(keys));
  });

  it('gives the sizes of a person’s files, or of all of a teacher’s', async () => {
    const { store } = given();
    const work = newKey(randomUUID());
    const sheet = { teacher: work.teacher, id: randomUUID() };
    await store.put(work, from('work'));
    await store.put(sheet, from('sheet'));
    const sizesOf = (owner) => Readable.from(store.sizesOf(owner)).toArray();
    expect(await sizesOf(work)).toEqual([{ ...work, size: 4 }]);
    expect((await sizesOf(sheet)).map(({ size }) => size).sort()).toEqual([4, 5]);
    expect(await sizesOf(newKey())).toEqual([]);
  });

  it('keeps markers by kind, apart from its files', async () => {
    const { store } = given();
    const all = (listing) => Readable.from(listing).toArray();
    const [key, files] = [{ kind: 'opt-outs', name: randomUUID() }, await all(store.list())];
    expect(await store.readMarker(key)).toBeUndefined();
    for (const content of ['first', 'second']) await store.putMarker(key, content);
    expect(await store.readMarker(key)).toBe('second');
    expect(await all(store.listMarkers('opt-outs'))).toEqual([key]);
    expect(await all(store.listMarkers('stores'))).toEqual([]);
    expect(await all(store.list())).toEqual(files);
  });

  it('deletes all of a person’s files or of a teacher’s, and nobody else’s', async () => {
    const { store } = given();
    const work = newKey(randomUUID());
    const { teacher, personId } = work;
    const keys = [
      work,
      { ...work, id: randomUUID() },
      { ...work, personId: randomUUID() },
      { ...work, personId: null },
      newKey(),
    ];
    const left = () => Promise.all(keys.map(async (key) => (await store.open(key))?.resume() !== undefined));
    for (const key of keys) await store.put(key, from('work'));
    await store.deleteAll({ teacher, personId });
    expect(await left()).toEqual([false, false, true, true, true]);
    await store.deleteAll({ teacher });
    expect(await left()).toEqual([false, false, false, false, true]);
    await store.deleteAll({ teacher, personId });
    await expect(store.deleteAll({ teacher: '' })).rejects.toThrow('made of ids');
  });

  it('stores a large file as it arrives, and shows it only once it is whole', async () => {
    const { store, held } = given();
    const [key, bytes, content, before] = [newKey(), randomBytes(12 * MB), new PassThrough(), await held()];
    const putting = store.put(key, content);
    content.write(bytes.subarray(0, 11 * MB));
    await until('a part has been stored', async () => (await held()).length > before.length);
    expect(await store.open(key)).toBeUndefined();
    content.end(bytes.subarray(11 * MB));
    await putting;
    expect((await buffer(await store.open(key))).equals(bytes)).toBe(true);
  });

  it.each([0, 1, 11])(
    'keeps nothing of content that fails after %d MB, and throws its error',
    async (megabytes) => {
      const { store, held } = given();
      const [fault, before] = [new Error('The phone lost its signal'), await held()];
      async function* failing() {
        for (let count = 0; count < megabytes; count++) yield Buffer.alloc(MB);
        throw fault;
      }
      await expect(store.put(newKey(), Readable.from(failing(), { objectMode: false }))).rejects.toBe(fault);
      expect(await held()).toEqual(before);
    },
  );
}

describe('the folder', () => {
  let root;
  beforeAll(async () => (root = join(await newFolder(), 'files')));
  meetsTheContract(() => ({ store: new FolderStore(root), held: () => filesUnder(root) }));

  it('is unavailable when it cannot be written', async () => {
    const blocked = join(await newFolder(), 'files');
    await writeFile(blocked, '');
    await expect(new FolderStore(blocked).put(newKey(), from('x'))).rejects.toThrow(StoreUnavailable);
  });

  it('sweeps what a crash left, and not what is still arriving', async () => {
    const folder = await newFolder();
    await mkdir(join(folder, '.arriving'));
    for (const name of ['old', 'new']) await writeFile(join(folder, '.arriving', name), 'half');
    await utimes(join(folder, '.arriving', 'old'), 0, 0);
    await new FolderStore(folder).sweep(Date.now());
    expect(await filesUnder(folder)).toEqual(['.arriving/new']);
  });
});

describeWith(['s3'], 'S3', () => {
  let server;
  const opened = [];
  const storeAt = (url, patience?) => {
    opened.push(new S3Store(new Settings({ S3_URL: url }).s3, patience));
    return opened.at(-1);
  };
  beforeAll(async () => (server = await startS3()));
  afterAll(async () => {
    for (const store of opened) store.close();
    await server.stop();
  });

  meetsTheContract(() => ({
    store: storeAt(`${server.url}/school/files`),
    held: async () => (await server.keys()).map((key) => /^school\/files\/(.*)/.exec(key)[1]),
  }));

  const expectUnavailable = (store) =>
    Promise.all(
      [store.put(newKey(), from('x')), store.open(newKey()), store.delete(newKey())].map((attempt) =>
        expect(attempt).rejects.toThrow(StoreUnavailable),
      ),
    );

  it('is unavailable while it is silent, and works again afterwards', async () => {
    const relay = await startRelay(server.url);
    await relay.whileSilent(() => expectUnavailable(storeAt(relay.url, 200)));
    expect(await storeAt(relay.url).open(newKey())).toBeUndefined();
    await relay.stop();
    await expectUnavailable(storeAt(relay.url));
    const large = Readable.from(Array(12).fill(Buffer.alloc(MB)));
    await expect(storeAt(relay.url).put(newKey(), large)).rejects.toThrow(StoreUnavailable);
  });

  it('does not take a wrong password or bucket for a missing file', async () => {
    await expectUnavailable(storeAt(Object.assign(new URL(server.url), { password: 'wrong' }).href));
    await expect(storeAt(`${server.url}-other`).open(newKey())).rejects.toThrow(StoreUnavailable);
  });
});
