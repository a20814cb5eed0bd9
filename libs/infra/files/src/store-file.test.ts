import { randomUUID } from 'node:crypto';
import { Readable } from 'node:stream';
import { limits } from '@chalkpost/contract';
import { Invalid, TooLarge } from '@chalkpost/rules';
import { filesUnder, samplePicture, sampleRecording, scratchFolders } from '@chalkpost/testing';
import { tidyFileName } from './file-name';
import { FolderStore } from './folder-store';
import { storeFile } from './store-file';

const newFolder = scratchFolders();
let root;
beforeEach(async () => (root = await newFolder()));

const store = (name, chunks) =>
  storeFile(new FolderStore(root), { teacher: 't', id: randomUUID() }, name, Readable.from(chunks));

const bytes = (text) => Buffer.from(text, 'latin1');
const isoMedia = (brand) => bytes(`\0\0\0\x18ftyp${brand}\0\0\0\0${brand}isom`);
const webm = (codecs) => bytes(`\x1a\x45\xdf\xa3\x87\x42\x82\x84webm\x18\x53\x80\x67${codecs}`);

it.each([
  ['page.html', samplePicture, 'image/png'],
  ['IMG_0001.HEIC', isoMedia('heic'), 'image/heic'],
  ['IMG_0002.MOV', isoMedia('qt  '), 'video/quicktime'],
  ['Memo.m4a', isoMedia('M4A '), 'audio/mp4'],
  ['Voice 001.m4a', isoMedia('mp42'), 'audio/mp4'],
  ['clip.mp4', isoMedia('mp42'), 'video/mp4'],
  ['voice.webm', webm('A_OPUS'), 'audio/webm'],
  ['clip.webm', webm('A_OPUS V_VP8'), 'video/webm'],
  ['voice.wav', sampleRecording, 'audio/wav'],
  ['essay.pdf', bytes('%PDF-1.7\n'), 'application/pdf'],
  ['photo.png', bytes('<!doctype html><script></script>'), 'application/octet-stream'],
  ['drawing.svg', bytes('<?xml version="1.0"?><svg/>'), 'application/octet-stream'],
  ['notes.txt', Buffer.from('\uFEFFNotes', 'utf16le'), 'application/octet-stream'],
  ['cut.docx', bytes('PK\x03\x04'), expect.stringMatching(/^application\/(zip|octet-stream)$/)],
])('finds the type of %s from its content, however that is cut up', async (name, content, mediaType) => {
  const chunks = [content.subarray(0, 3), content.subarray(3)];
  expect(await store(name, chunks)).toMatchObject({ name, mediaType, size: content.length });
});

it('gives the SHA-256 of the content', async () => {
  const { digest } = await store('abc.txt', [bytes('a'), bytes('bc')]);
  expect(digest).toBe('ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad');
});

it('takes a file of the limit, and keeps nothing of a larger or an empty one', async () => {
  const full = Array(100).fill(Buffer.alloc(limits.fileBytes / 100));
  await expect(store('film.mov', [...full, bytes('x')])).rejects.toStrictEqual(
    new TooLarge('“film.mov” is too large. A file can have at most 100 MB.'),
  );
  await expect(store('blank.txt', [])).rejects.toStrictEqual(new Invalid('“blank.txt” is empty.'));
  expect(await filesUnder(root)).toEqual([]);
  expect((await store('film.mov', full)).size).toBe(limits.fileBytes);
});

it.each([
  ['C:\\fakepath\\essay.docx', 'essay.docx'],
  ['../../essay.docx', 'essay.docx'],
  ['two\r\nlines\0.txt', 'two lines .txt'],
  ['photo\u202Egpj.exe', 'photogpj.exe'],
  ['half\ud83d.png', 'half\uFFFD.png'],
  ['E\u0301ric می\u200cروم.pdf', 'Éric می\u200cروم.pdf'],
  ['..', 'file'],
  [' ', 'file'],
  [`${'😀'.repeat(300)}.jpeg`, `${'😀'.repeat(195)}.jpeg`],
  [`a.${'b'.repeat(300)}`, `a.${'b'.repeat(198)}`],
  [`a${'\u0301\u0323'.repeat(5e5)}b.jpg`, `a${'\u0301\u0323'.repeat(97)}\u0301.jpg`],
])('tidies name %#', (given, tidied) => expect(tidyFileName(given)).toBe(tidied));
