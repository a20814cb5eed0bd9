import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { request } from 'node:http';
import { Readable } from 'node:stream';
import { limits } from '@chalkpost/contract';
import { EventLog } from '@chalkpost/event-store';
import { StoreUnavailable } from '@chalkpost/runtime';
import {
  describeWith,
  handIn,
  openPage,
  samplePicture,
  startRelay,
  startS3,
  until,
} from '@chalkpost/testing';
import { jest } from '@jest/globals';
import { describeEmbedded, Installation } from '../support/installation';
import { postForm, sendToStudent, storedFiles, upload } from '../support/students-side';

const photo = new File([samplePicture], 'photo.png');
const tooLarge = () => Readable.from(Array(101).fill(Buffer.alloc(2 ** 20)));
const filePart = '--b\r\ncontent-disposition: form-data; name="files"; filename="a.txt"\r\n\r\n';
const multipart = { 'content-type': 'multipart/form-data; boundary=b' };

/** A request whose body is never finished. */
function begin(url, headers, start) {
  const begun = request(url, { method: 'POST', headers }).on('error', () => undefined);
  begun.write(start);
  return begun;
}

describeEmbedded('files', (chalkpost) => {
  let teacher;
  beforeAll(async () => (teacher = await chalkpost.signUp()));
  const download = (id, headers = {}, method = 'GET') =>
    fetch(`${chalkpost.url}/api/v1/files/${id}`, { method, headers: { cookie: teacher.cookie, ...headers } });

  it.each([
    'application/json',
    'text/plain',
    'multipart/form-data',
    'application/x-www-form-urlencoded',
    'nonsense',
  ])('takes a body of type %s as the file', async (type) => {
    const bytes = randomBytes(limits.bodyBytes + 1);
    const { status, id } = await upload(teacher, 'data.bin', bytes, { 'content-type': type });
    expect(status).toBe(201);
    expect(Buffer.from(await (await download(id)).arrayBuffer()).equals(bytes)).toBe(true);
  });

  it('shows pictures in place, has all else saved, and keeps a name from breaking the header', async () => {
    const picture = await upload(teacher, 'map.html', samplePicture, { 'content-type': 'text/html' });
    expect(Object.fromEntries((await download(picture.id)).headers)).toMatchObject({
      'content-type': 'image/png',
      'content-disposition': expect.stringMatching(/^inline; filename="?map.html/),
      'content-security-policy': expect.stringMatching(/^default-src 'none'.*; sandbox allow-same-origin$/),
      'x-content-type-options': 'nosniff',
    });
    expect((await download(`${picture.id}?download=true`)).headers.get('content-disposition')).toMatch(
      /^attachment/,
    );

    const drawing = await upload(teacher, '../字"\r\nx-extra: 1.svg', '<svg><script/></svg>', {
      'content-type': 'image/svg+xml',
    });
    const { headers } = await download(drawing.id);
    expect(Object.fromEntries(headers)).toMatchObject({
      'content-type': 'application/octet-stream',
      'content-disposition': `attachment; filename="__ x-extra: 1.svg"; filename*=UTF-8''%E5%AD%97%22%20x-extra%3A%201.svg`,
      'content-security-policy': expect.stringMatching(/; sandbox$/),
    });
    expect(headers.has('x-extra')).toBe(false);
  });

  it('serves ranges, and HEAD', async () => {
    const { id } = await upload(teacher, 'digits', '0123456789');
    const part = async (range, more = {}) => {
      const response = await download(id, { range, ...more });
      return [response.status, response.headers.get('content-range'), await response.text()];
    };
    expect(await part('bytes=0-1')).toEqual([206, 'bytes 0-1/10', '01']);
    expect(await part('bytes=7-99', { 'if-range': `"${id}"` })).toEqual([206, 'bytes 7-9/10', '789']);
    expect(await part('bytes=-2')).toEqual([206, 'bytes 8-9/10', '89']);
    expect(await part('bytes=10-')).toEqual([
      416,
      'bytes */10',
      expect.stringContaining('range-outside-file'),
    ]);
    for (const range of ['bytes=0-1,5-6', 'bytes=-11', 'pages=1-2'])
      expect(await part(range)).toEqual([200, null, '0123456789']);
    expect((await download(id, {}, 'HEAD')).headers.get('content-length')).toBe('10');
  });

  it('stores a repeated upload once, and refuses its key with other bytes', async () => {
    const key = { 'idempotency-key': 'sheet' };
    const before = await storedFiles(chalkpost);
    const [first, second] = await Promise.all([1, 2].map(() => upload(teacher, 'sheet', 'one', key)));
    expect([second, await upload(teacher, 'sheet', 'one', key)]).toEqual([first, first]);
    expect(await upload(teacher, 'sheet', 'two', key)).toMatchObject({ code: 'idempotency-key-reused' });
    expect(await (await download(first.id)).text()).toBe('one');
    expect(await storedFiles(chalkpost)).toHaveLength(before.length + 1);
  });

  it('keeps nothing of an upload that is empty, too large or dropped', async () => {
    const [before, head] = [await storedFiles(chalkpost), await chalkpost.head()];
    const refusal = { status: 413, detail: '“film.mov” is too large. A file can have at most 100 MB.' };
    expect(await upload(teacher, 'film.mov', '')).toMatchObject({
      status: 400,
      detail: '“film.mov” is empty.',
    });
    expect(await upload(teacher, '', 'x')).toMatchObject({ status: 400, detail: 'name is required' });
    expect(await upload(teacher, 'film.mov', tooLarge())).toMatchObject(refusal);

    const url = `${chalkpost.url}/api/v1/files?name=film.mov`;
    const announced = begin(url, { cookie: teacher.cookie, 'content-length': limits.fileBytes + 1 }, 'x');
    expect((await once(announced, 'response'))[0].statusCode).toBe(413);
    announced.destroy();

    const dropped = begin(url, { cookie: teacher.cookie }, 'x');
    await until('it is arriving', async () => (await storedFiles(chalkpost)).length > before.length);
    dropped.destroy();
    await until('it is gone', async () => (await storedFiles(chalkpost)).length === before.length);
    expect(await chalkpost.head()).toBe(head);
  });

  it('gives a student’s file to that student and their teacher, and attachments to the guardian too', async () => {
    const [sheet, other] = [
      await upload(teacher, 'sheet.txt', 'Sheet'),
      await upload(teacher, 'key.txt', 'Key'),
    ];
    const mia = await sendToStudent(chalkpost, teacher, { attachmentIds: [sheet.id] });
    const leo = await sendToStudent(chalkpost, teacher, { attachmentIds: [sheet.id] }, 'Leo Lee');
    const { text } = await postForm(mia.link, { intent: 'draft', files: photo });
    const [, id] = /name="keep-([\w-]+)"/.exec(text);
    expect((await download(id)).status).toBe(404);
    await handIn(mia.link, 'See the photo');
    expect((await mia.submission()).files).toEqual([
      { id, name: 'photo.png', mediaType: 'image/png', size: samplePicture.length },
    ]);

    const statuses = (link) =>
      Promise.all(
        [sheet.id, id, other.id].map(async (each) => (await openPage(`${link}/files/${each}`)).status),
      );
    expect(await statuses(mia.link)).toEqual([200, 200, 404]);
    expect(await statuses(mia.copy.link)).toEqual([200, 404, 404]);
    expect(await statuses(leo.link)).toEqual([200, 404, 404]);
    expect((await download(id)).status).toBe(200);
    expect((await (await chalkpost.signUp()).call('GET', `/files/${id}`)).status).toBe(404);
  });

  it('keeps earlier files unless they are unticked, and counts a form that is sent again once', async () => {
    const mia = await sendToStudent(chalkpost, teacher, { type: 'file-upload' });
    const form = { offered: '', files: [new File(['one'], 'image.jpg'), new File([], '')], answer: '' };
    await postForm(mia.link, form);
    const head = await chalkpost.head();
    expect((await postForm(mia.link, form)).status).toBe(200);
    expect([await chalkpost.head(), (await mia.stored()).length]).toEqual([head, 1]);

    await postForm(mia.link, { files: new File(['two'], 'image.jpg') });
    const [one, two] = (await mia.submission()).files;
    await postForm(mia.link, { offered: `${one.id} ${two.id}`, [`keep-${two.id}`]: 'on', files: photo });
    expect((await mia.submission()).files).toEqual([two, expect.objectContaining({ name: 'photo.png' })]);
  });

  it('gives text and ticks back, also from behind a refused file, and keeps none of the files', async () => {
    const mia = await sendToStudent(chalkpost, teacher, { type: 'checklist', checklist: ['Read', 'Write'] });
    const eleven = Array.from({ length: 11 }, (_, index) => new File(['x'], `${index}.txt`));
    const film = new File(await tooLarge().toArray(), 'film.mov');
    for (const [files, status, reason] of [
      [[photo, film, photo], 413, '“film.mov” is too large. A file can have at most 100 MB.'],
      [[photo, new File([], 'blank.txt')], 400, '“blank.txt” is empty.'],
      [eleven, 413, 'at most 10 files'],
    ]) {
      const refused = await postForm(mia.link, { offered: '', files, 'tick-1': 'on', answer: 'Long work' });
      expect(refused).toMatchObject({ status, text: expect.stringContaining(reason) });
      expect(refused.text).toContain('>Long work</textarea>');
      expect(refused.text.match(/tick-\d(?=" checked)/g)).toEqual(['tick-1']);
    }
    expect((await postForm(mia.link, { files: photo, answer: 'x'.repeat(50_001) })).status).toBe(413);
    expect((await postForm(mia.link, { files: photo, answer: 'x'.repeat(2 ** 21) })).status).toBe(413);
    expect((await postForm(mia.link, { files: Array(250).fill(photo) })).status).toBe(413);
    expect([await mia.stored(), await mia.submission()]).toEqual([[], undefined]);
  });

  it('gives the form back while the log is away, and keeps the files of an append that may have landed', async () => {
    const mia = await sendToStudent(chalkpost, teacher, { type: 'checklist' });
    const form = { files: photo, 'tick-0': 'on', answer: 'Long work' };
    const log = chalkpost.part(EventLog);
    const reads = jest.spyOn(log, 'readStream').mockRejectedValue(new StoreUnavailable('The event log'));
    expect(await postForm(mia.link, form).finally(() => reads.mockRestore())).toMatchObject({
      status: 503,
      text: expect.stringMatching(/>Long work<.*name="tick-0".*Try again/s),
    });
    expect(await mia.stored()).toEqual([]);

    const append = log.append.bind(log);
    const appends = jest.spyOn(log, 'append').mockImplementationOnce(async (events) => {
      await append(events);
      throw new StoreUnavailable('The event log');
    });
    expect((await postForm(mia.link, form).finally(() => appends.mockRestore())).status).toBe(503);
    await chalkpost.settle();
    expect((await download((await mia.submission()).files[0].id)).status).toBe(200);
  });

  it('keeps nothing of a form that is dropped, cut short or sent to a link that cannot hand in', async () => {
    const mia = await sendToStudent(chalkpost, teacher);
    const before = await storedFiles(chalkpost);
    const start = `${filePart}whole\r\n${filePart}${'half'.repeat(100)}`;
    const dropped = begin(mia.link, multipart, start);
    await until('both are there', async () => (await storedFiles(chalkpost)).length === before.length + 2);
    dropped.destroy();
    await until('both are gone', async () => (await storedFiles(chalkpost)).length === before.length);

    for (const [headers, body] of [
      [multipart, start],
      [multipart, '--b\r\ncontent-disposition: form-data; name="answer"\r\n\r\nhalf'],
      [{ 'content-type': 'multipart/form-data' }, start],
    ])
      expect((await fetch(mia.link, { method: 'POST', headers, body })).status).toBe(400);

    await mia.act('cancel');
    for (const [link, status] of [
      [`${mia.link}x`, 404],
      [mia.copy.link, 403],
      [mia.link, 409],
    ]) {
      const refused = await postForm(link, { files: photo, answer: 'Long work' });
      expect(refused).toMatchObject({ status, text: expect.stringContaining('>Long work</textarea>') });
    }
    expect(await storedFiles(chalkpost)).toEqual(before);
  });
});

describeWith(['s3'], 'with S3_URL', () => {
  const chalkpost = new Installation();
  let s3;
  let relay;
  beforeAll(async () => {
    s3 = await startS3();
    relay = await startRelay(s3.url);
    await chalkpost.setUp(false, { S3_URL: relay.url });
  });
  afterAll(() => chalkpost.tearDown().finally(() => s3.stop()));

  it('keeps files in the bucket, and loses no text while that is away', async () => {
    const teacher = await chalkpost.signUp();
    const sheet = await upload(teacher, 'sheet.txt', 'Sheet');
    const mia = await sendToStudent(chalkpost, teacher, { attachmentIds: [sheet.id] });
    const film = randomBytes(6 * 2 ** 20);
    await postForm(mia.link, { files: new File([film], 'film.bin') });
    const [{ id }] = (await mia.submission()).files;
    const part = await fetch(`${mia.link}/files/${id}`, { headers: { range: 'bytes=5000000-' } });
    expect(Buffer.from(await part.arrayBuffer()).equals(film.subarray(5_000_000))).toBe(true);
    expect((await openPage(`${mia.link}/files/${sheet.id}`)).text).toBe('Sheet');
    expect([(await s3.keys()).length, await storedFiles(chalkpost)]).toEqual([2, []]);

    await relay.stop();
    const refused = await postForm(mia.link, {
      files: new File([film, film], 'two.bin'),
      answer: 'Long work',
    });
    expect(refused).toMatchObject({ status: 503, text: expect.stringContaining('>Long work</textarea>') });
    expect(await upload(teacher, 'more.bin', film)).toMatchObject({ status: 503, code: 'store-away' });
    expect((await teacher.call('GET', `/files/${id}`)).status).toBe(503);
    expect((await handIn(mia.link, 'Text needs no bucket')).status).toBe(200);
  });
});
