import { checkLog } from '@chalkpost/cli';
import { Settings } from '@chalkpost/config';
import { PARTS } from '@chalkpost/host';
import { REPLY_BYTES } from '@chalkpost/incoming-mail';
import { openPage } from '@chalkpost/testing';
import { unzipSync } from 'fflate';
import { photo, replyTo } from '../support/replier';
import { describeSchool } from '../support/replying-school';
import { outputOf } from '../support/restoring';
import { storedFiles, upload } from '../support/students-side';

describeSchool('What is kept of a reply', { onServer: false }, (school) => {
  let teacher;
  const withPhoto = { attachments: [photo] };
  const forwards = () => school.forwardsTo(teacher);
  const download = (file) => school.download(teacher, file);
  const wholeOf = ({ original }) => teacher.get(`/originals/${original.id}`);

  beforeEach(async () => {
    Object.assign(school.part(Settings), { studentLinks: true, storagePerAccount: undefined });
    teacher = await school.signUp();
  });

  it('keeps the message byte for byte, its files only once, and for the teacher alone', async () => {
    const mia = await school.pupilOf(teacher);
    const scan = { filename: 'scan.bin', content: Buffer.alloc(300_000, 'page') };
    const verified = async () => {
      const { output } = await outputOf((print) => checkLog(school.part(PARTS), print));
      return Number(/files that it names: (\d+)/.exec(output)?.[1] ?? 0);
    };
    const before = await verified();
    await school.reply(mia.mail, 'Here', { attachments: [scan] });
    expect(await verified()).toBe(before + 2);
    const { source } = await school.imap.asOwner((client) => client.fetchOne('*', { source: true }));
    const [reply] = await mia.replies();
    const { original } = reply;
    expect(original).toMatchObject({ name: 'whole-mail.eml', size: source.length });
    expect((await download(original)).equals(source)).toBe(true);
    expect((await teacher.get('/storage')).usedBytes).toBeLessThan(scan.content.length + 10_000);
    expect(await mia.work()).toMatchObject({ answer: 'Here', files: [{ name: 'scan.bin' }] });
    for (const path of [`/people/${mia.id}/export`, '/account/export']) {
      const response = await fetch(`${school.url}/api/v1${path}`, { headers: { cookie: teacher.cookie } });
      const entries = Object.entries(unzipSync(new Uint8Array(await response.arrayBuffer())));
      expect(source.equals(entries.find(([name]) => name.endsWith('/whole-mail.eml'))[1])).toBe(true);
    }

    const whole = await wholeOf(reply);
    expect(whole).toMatchObject({
      heading: expect.stringContaining('homework+[token hidden]@'),
      fileNames: ['scan.bin'],
    });
    expect(whole.text).toMatch(/^Here[^]*> Hi Mia[^]*\/s\/\[token hidden\]/);
    expect((await openPage(`${mia.mail.link}/files/${reply.files[0].id}`)).status).toBe(200);
    expect((await openPage(`${mia.mail.link}/files/${original.id}`)).status).toBe(404);
    expect((await teacher.call('GET', `/originals/${reply.files[0].id}`)).status).toBe(404);
  });

  it('removes the original with the work’s other files', async () => {
    const mia = await school.pupilOf(teacher);
    await school.reply(mia.mail, 'Here', withPhoto);
    await mia.act('review', {});
    await teacher.ok('POST', '/storage/remove-old-files', { before: '2100-01-01' });
    expect(await mia.replies()).toMatchObject([{ original: { removed: true } }]);
    expect((await teacher.get('/storage')).usedBytes).toBe(0);
  });

  it('hands in though only the original has no room', async () => {
    const mia = await school.pupilOf(teacher);
    school.part(Settings).storagePerAccount = 4 * photo.content.length;
    await school.reply(mia.mail, 'Here', withPhoto);
    expect(await mia.replies()).toMatchObject([
      { isHandIn: true, text: 'Here', original: null, noRoomForOriginal: true },
    ]);
  });

  it('keeps the text of a reply whose files have no room, hands nothing in, and tells the teacher', async () => {
    const mia = await school.pupilOf(teacher);
    const before = await storedFiles(school);
    school.part(Settings).storagePerAccount = 4 * photo.content.length;
    await school.reply(mia.mail, 'Both pages.', { attachments: [photo, photo] });
    expect(forwards()[0].text).toMatch(
      /does not count as a hand-in[^]*Both pages[^]*no room for this mail’s 2 files/,
    );
    expect([await mia.work(), await storedFiles(school)]).toEqual([undefined, before]);
  });

  it('hands in the teacher’s worksheet filled in, though it has the same name and size', async () => {
    const { id } = await upload(teacher, 'sums.txt', '2 + 2 = _');
    const mia = await school.pupilOf(teacher, {
      quick: { title: 'Sums', instructions: 'Fill in.', attachmentIds: [id] },
    });
    await school.reply(mia.mail, 'Done', { attachments: [{ filename: 'sums.txt', content: '2 + 2 = 4' }] });
    expect(String(await download((await mia.work()).files[0]))).toBe('2 + 2 = 4');
  });

  it('keeps the whole mail where not all of it fits or can be read, and goes on to the next', async () => {
    const mia = await school.pupilOf(teacher);
    const broken = await replyTo(mia.mail, 'Tangled', withPhoto);
    await school.receive({ ...broken, source: String(broken.source).replace('boundary="', 'boundary="x') });
    await school.reply(mia.mail, `${'😀'.repeat(50_000)} The end`);
    expect(await mia.work()).toBeUndefined();
    const pages = Array.from({ length: 11 }, (_, page) => ({
      filename: `${page}.bin`,
      content: Buffer.alloc(page ? 9 : 8e6, page),
    }));
    await school.reply(mia.mail, 'All pages', { attachments: pages });

    const [many, long, tangled] = await mia.replies();
    expect(tangled).toMatchObject({
      text: expect.stringContaining('Not all'),
      files: [],
    });
    expect((await wholeOf(tangled)).text).toContain('Tangled');
    expect([...long.text]).toHaveLength(50_000);
    expect((await wholeOf(long)).text).toContain('😀 The end');
    expect(many).toMatchObject({
      isHandIn: true,
      text: expect.stringContaining('These are 10 of its 11 files'),
    });
    expect(String(await download(many.original))).toContain('10.bin');
    expect(forwards()[2].attachments).toHaveLength(9);
    expect(forwards()[2].text).toContain('0.bin (7.6 MB, in Chalkpost only)');
  });

  it('tells the teacher of a mail that is too large to read, and does not count it', async () => {
    school.part(Settings).studentLinks = false;
    const mia = await school.pupilOf(teacher);
    const { source } = await replyTo(mia.mail, 'A film');
    const padding = Buffer.alloc(REPLY_BYTES, `${'x'.repeat(998)}\r\n`);
    await school.imap.asOwner((client) => client.append('INBOX', Buffer.concat([source, padding])));
    await school.read();
    expect(forwards()[0].text).toMatch(/does not count[^]*At 64.0 MB, this mail is too large/);
  });
});
