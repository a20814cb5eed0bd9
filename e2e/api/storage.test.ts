import { randomBytes, randomUUID } from 'node:crypto';
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import { FileStore } from '@chalkpost/files';
import { Drafts, instanceStream } from '@chalkpost/homework';
import { gate, handIn, openPage, samplePicture } from '@chalkpost/testing';
import { jest } from '@jest/globals';
import { describeOnServer } from '../support/installation';
import { school } from '../support/school';
import { postForm, sendToStudent, storedFiles, upload } from '../support/students-side';

const KB = 1024;
const fileOf = (name, kilobytes = 1) => new File([randomBytes(kilobytes * KB)], name);
const fileIds = (page) => [...page.matchAll(/name="keep-([\w-]+)"/g)].map(([, id]) => id);
const keeping = (offered, kept = offered) => ({
  offered: offered.join(' '),
  ...Object.fromEntries(kept.map((id) => [`keep-${id}`, 'on'])),
});

describeOnServer(
  'drafts and storage',
  (chalkpost) => {
    let teacher;
    const saveDraft = (student, fields) => postForm(student.link, { intent: 'draft', ...fields });
    const storedIds = async (student) =>
      (await student.stored()).map((path) => path.split('/').at(-1)).sort();
    const used = async () => (await teacher.get('/storage')).usedBytes;
    beforeEach(async () => (teacher = await chalkpost.signUp()));
    afterEach(() => jest.restoreAllMocks());

    it('keeps the newest draft alone, encrypted and outside the log, until the person is erased', async () => {
      const mia = await sendToStudent(chalkpost, teacher);
      const head = await chalkpost.head();
      const first = await saveDraft(mia, { answer: 'First thought', files: fileOf('one.txt') });
      const { text } = await saveDraft(mia, {
        answer: 'Second thought',
        files: fileOf('two.txt'),
        ...keeping(fileIds(first.text), []),
      });
      expect(text).toMatch(/Draft saved.*Second thought.*two\.txt/s);
      expect([await storedIds(mia), await used(), await chalkpost.head()]).toEqual([fileIds(text), KB, head]);

      const rows = () => chalkpost.sql(`select * from drafts where person_id = '${mia.id}'`);
      const [{ ciphertext }, ...others] = await rows();
      expect([Buffer.from(ciphertext, 'base64').includes('thought'), others]).toEqual([false, []]);
      await teacher.ok('POST', `/people/${mia.id}/erase`);
      expect([await rows(), await mia.stored(), await used()]).toEqual([[], [], 0]);
    });

    it('never deletes a file that a hand-in has named, though later work leaves it out', async () => {
      const mia = await sendToStudent(chalkpost, teacher);
      const [sent, unsent] = fileIds((await saveDraft(mia, { files: [fileOf('a'), fileOf('b')] })).text);
      await postForm(mia.link, keeping([sent, unsent], [sent]));
      await saveDraft(mia, { answer: 'With it' });
      await postForm(mia.link, { answer: 'Without it', ...keeping([sent], []) });
      await saveDraft(mia, { answer: 'Still without' });
      expect(await storedIds(mia)).toEqual([sent]);
    });

    it.each(['hand-in', 'draft'])(
      'lets no hand-in name a deleted file if a %s is overtaken',
      async (slow) => {
        const mia = await sendToStudent(chalkpost, teacher);
        const ids = fileIds((await saveDraft(mia, { files: fileOf('photo') })).text);
        const tabs = {
          'hand-in': () => postForm(mia.link, { answer: 'Mine', ...keeping(ids) }),
          draft: () => saveDraft(mia, keeping(ids, [])),
        };
        const [drafts, hasRead, letGo] = [chalkpost.part(Drafts), gate(), gate()];
        const replace = drafts.replace.bind(drafts);
        jest.spyOn(drafts, 'replace').mockImplementationOnce(async (...asked) => {
          hasRead.open();
          await letGo.opened;
          return replace(...asked);
        });
        const overtaken = tabs[slow]();
        await hasRead.opened;
        await tabs[slow === 'draft' ? 'hand-in' : 'draft']();
        letGo.open();
        const { status } = await overtaken;
        const named = (await mia.submission())?.files.map(({ id }) => id);
        expect([status, named, await storedIds(mia)]).toEqual(
          slow === 'draft' ? [200, ids, ids] : [409, undefined, []],
        );
      },
    );

    it('hands nothing in from a page whose ticked file another tab has replaced, and keeps the text', async () => {
      const mia = await sendToStudent(chalkpost, teacher);
      const ids = fileIds((await saveDraft(mia, { files: fileOf('old.txt') })).text);
      await saveDraft(mia, { files: fileOf('new.txt'), ...keeping(ids, []) });
      expect(await postForm(mia.link, { answer: 'See my file', ...keeping(ids) })).toMatchObject({
        status: 409,
        text: expect.stringMatching(/taken out on another page.*>See my file<.*new\.txt/s),
      });
      expect(await mia.submission()).toBeUndefined();
    });

    it('hands in no file that was swapped while it was in a draft', async () => {
      const mia = await sendToStudent(chalkpost, teacher);
      const ids = fileIds((await saveDraft(mia, { files: fileOf('essay.txt') })).text);
      const [path] = await mia.stored();
      await writeFile(join(chalkpost.variables.DATA_DIR, 'files', path), randomBytes(KB));
      for (let tries = 0; tries < 2; tries++)
        expect((await postForm(mia.link, keeping(ids))).text).toContain('“essay.txt” is no longer stored');
      expect(await mia.submission()).toBeUndefined();
    });

    it('shows a draft from the log, counts its files, and deletes the replaced ones at the next save', async () => {
      const mia = await sendToStudent(chalkpost, teacher);
      const owner = { teacher: (await teacher.get('/profile')).id, personId: mia.id };
      for (const answer of ['Older', 'Newer']) {
        const file = { id: randomUUID(), name: `${answer}.txt`, mediaType: 'text/plain', size: 5 };
        await chalkpost.part(FileStore).put({ ...owner, id: file.id }, Readable.from([Buffer.from(answer)]));
        const personal = { answer, ticked: [], files: [file] };
        const event = { type: 'DraftSaved', data: { personId: mia.id }, personal };
        await school(chalkpost).append(teacher, instanceStream, mia.instanceId, event);
      }
      const { text } = await openPage(mia.link);
      expect([/Draft saved.*>Newer</s.test(text), await used()]).toEqual([true, 10]);
      expect((await saveDraft(mia, { answer: 'Newest' })).text).toContain('>Newest<');
      expect([await storedIds(mia), await used()]).toEqual([fileIds(text), 5]);
      expect((await handIn(mia.link, 'Done')).text).not.toContain('Draft saved');
      expect(await storedIds(mia)).toEqual(fileIds(text));
    });

    it('refuses a student’s files past their share, keeps the text, and leaves the teacher’s room', async () => {
      const mia = await sendToStudent(chalkpost, teacher);
      await postForm(mia.link, { files: fileOf('first', 200) });
      const refused = await postForm(mia.link, {
        files: [fileOf('a', 40), fileOf('b', 40)],
        answer: 'My essay',
      });
      expect(refused).toMatchObject({
        status: 413,
        text: expect.stringMatching(/no room.*250 kB.*>My essay</s),
      });
      expect([(await mia.stored()).length, await used()]).toEqual([1, 200 * KB]);
      expect((await handIn(mia.link, 'My essay')).status).toBe(200);

      expect((await upload(teacher, 'book', randomBytes(690 * KB))).status).toBe(201);
      expect((await saveDraft(mia, { files: fileOf('c', 20) })).text).toContain('teacher’s storage is full');
      expect((await upload(teacher, 'sheet', randomBytes(110 * KB))).status).toBe(201);
      expect(await upload(teacher, 'more', 'x')).toMatchObject({ status: 413, code: 'storage-full' });
    });

    it('keeps no more than the quota of uploads that come at once, also through two replicas', async () => {
      const urls = [chalkpost.url, await chalkpost.addReplica()];
      const send = (n, kilobytes) =>
        upload({ cookie: teacher.cookie, url: urls[n % 2] }, `${n}`, randomBytes(kilobytes * KB));
      const answers = await Promise.all(Array.from({ length: 12 }, (_, n) => send(n, n < 2 ? 5_000 : 300)));
      expect(answers.map(({ status }) => status).sort()).toEqual([
        ...Array(3).fill(201),
        ...Array(9).fill(413),
      ]);
      const { id } = await teacher.get('/profile');
      expect((await storedFiles(chalkpost)).filter((path) => path.includes(id))).toHaveLength(3);
      expect(await used()).toBe(900 * KB);
    });

    it('makes room by removing the files of finished work and unused attachments, and no others', async () => {
      const ids = {};
      for (const name of ['unused', 'past', 'current', 'library', 'logo'])
        ids[name] = (await upload(teacher, `${name}.png`, samplePicture)).id;
      await teacher.ok('PATCH', '/branding', { logoId: ids.logo });
      await teacher.create('/assignments', {
        title: 'Kept',
        instructions: 'x',
        attachmentIds: [ids.library],
      });
      const mia = await sendToStudent(chalkpost, teacher, { attachmentIds: [ids.past] });
      const leo = await sendToStudent(chalkpost, teacher, { attachmentIds: [ids.current] }, 'Leo Lee');
      const zoe = await sendToStudent(chalkpost, teacher, {}, 'Zoe Lee');
      for (const { link } of [mia, zoe]) await postForm(link, { answer: 'Mine', files: fileOf('work') });
      await saveDraft(mia, { files: fileOf('second thoughts') });
      await saveDraft(leo, { files: fileOf('sketch') });
      await mia.act('review', { feedback: 'Good' });
      const before = await used();

      expect(await teacher.get('/storage/old-files?before=2020-01-01')).toEqual({ files: 0, bytes: 0 });
      const bytes = 2 * KB + 2 * samplePicture.length;
      expect(await teacher.get('/storage/old-files?before=2100-01-01')).toEqual({ files: 4, bytes });
      await teacher.ok('POST', '/storage/remove-old-files', { before: '2100-01-01' });
      const statuses = Object.values(ids).map(
        async (id) => (await teacher.call('GET', `/files/${id}`)).status,
      );
      expect(await Promise.all(statuses)).toEqual([410, 410, 200, 200, 200]);
      const counts = [mia, leo, zoe].map(async ({ stored }) => (await stored()).length);
      expect([await Promise.all(counts), await used()]).toEqual([[0, 1, 1], before - bytes]);

      const { answer, files } = await mia.submission();
      expect([answer, (await openPage(`${mia.link}/files/${files[0].id}`)).status]).toEqual(['Mine', 410]);
      const again = { title: 'Again', instructions: 'x', attachmentIds: [ids.unused] };
      expect((await teacher.call('POST', '/assignments', again)).status).toBe(410);
      const { attachments } = await teacher.get(`/instances/${mia.instanceId}`);
      expect([...files, ...attachments]).toMatchObject([{ removed: true }, { removed: true }]);
      expect((await zoe.submission()).files[0]).not.toHaveProperty('removed');
      await mia.act('reopen');
      const { text } = await openPage(mia.link);
      expect([text.match(/>Removed</g).length, text.includes('/files/'), fileIds(text)]).toEqual([
        2,
        false,
        [],
      ]);
      expect((await handIn(mia.link, 'Again')).text).toContain('is no longer stored');
    });
  },
  { STORAGE_PER_ACCOUNT: '1000kB' },
);
