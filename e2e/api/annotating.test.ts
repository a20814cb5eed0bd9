import { openPage, sampleRecording, until } from '@chalkpost/testing';
import { strFromU8, unzipSync } from 'fflate';
import { annotating, note, samplePhoto } from '../support/annotating';
import { describeEmbedded } from '../support/installation';
import { APP_SECRET, restoring } from '../support/restoring';
import { postForm, sendToStudent } from '../support/students-side';

const { steps } = restoring();

describeEmbedded(
  'ink, spoken comments and files for a student',
  (chalkpost) => {
    let teacher;
    beforeAll(async () => {
      await chalkpost.travelTo('2027-03-01T10:00Z');
      teacher = await chalkpost.signUp();
    });

    const bytesAt = async (url, headers = {}) =>
      Buffer.from(await (await fetch(url, { headers })).arrayBuffer());
    const statusOf = async (url) => (await fetch(url)).status;
    const own = (path) => bytesAt(`${chalkpost.url}/api/v1${path}`, { cookie: teacher.cookie });
    const zipAt = async (path) => unzipSync(await own(path));
    const used = async () => (await teacher.get('/storage')).usedBytes;

    async function handsInPhoto(name?, quick = {}) {
      const student = await sendToStudent(chalkpost, teacher, quick, name);
      await postForm(student.link, { answer: 'Done', files: new File([samplePhoto], 'sums.jpg') });
      await chalkpost.settle();
      const [{ id: photo }] = (await student.submission()).files;
      return { ...student, photo, desk: annotating(teacher, student.instanceId, student.id) };
    }

    async function marked(name?, quick?) {
      const student = await handsInPhoto(name, quick);
      await student.desk.write(student.photo, 'Check <b>this</b> sum');
      const { id: voice } = await student.desk.attach('voice.wav', sampleRecording, { spoken: true });
      const { id: model } = await student.desk.attach('model.txt', 'Model answer');
      const routes = [`ink/${student.photo}/1`, `feedback/files/${voice}`, `feedback/files/${model}`];
      const statuses = (link) => Promise.all(routes.map((route) => statusOf(`${link}/${route}`)));
      return { ...student, voice, model, statuses };
    }

    it('reach the student and the guardian with the review, and nobody else', async () => {
      const [mia, leo] = [await marked(), await marked('Leo Park')];
      expect((await openPage(mia.link)).text).not.toContain('Marked by');
      expect(await mia.statuses(mia.link)).toEqual([404, 404, 404]);
      expect(await statusOf(`${mia.link}/files/${mia.voice}`)).toBe(404);

      for (const student of [mia, leo]) await student.act('review', { notify: true });
      for (const link of [mia.link, mia.copy.link]) {
        expect((await openPage(link)).text).toMatch(
          /Marked by.*<audio.*model\.txt.*<img.*Check &lt;b&gt;this/s,
        );
        expect(await mia.statuses(link)).toEqual([200, 200, 200]);
      }
      expect(await mia.statuses(leo.link)).toEqual([404, 404, 404]);
      const svg = await fetch(`${mia.link}/ink/${mia.photo}/1`);
      expect(svg.headers.get('content-security-policy')).toMatch(
        /^default-src 'none'; img-src data:;.*sandbox$/,
      );
      expect(await svg.text()).toContain('>Check &lt;b&gt;this&lt;/b&gt; sum</tspan>');
      expect(await bytesAt(`${mia.link}/feedback/files/${mia.voice}`)).toEqual(sampleRecording);
      expect(await bytesAt(`${mia.link}/files/${mia.photo}`)).toEqual(samplePhoto);
      const mail = await until('the feedback arrives', () => chalkpost.mail.to(mia.email)[1]);
      expect(mail.text).toContain('also has writing on 1 page of the work, 1 spoken comment and 1 file');
    });

    it('stay off the page and out of the person’s export while marks are held', async () => {
      const mia = await marked('Mia Held', { holdMarks: true });
      await mia.act('review', { notify: true });
      expect(await mia.statuses(mia.link)).toEqual([404, 404, 404]);
      const held = await zipAt(`/people/${mia.id}/export`);
      expect(Object.keys(held).sort()).toEqual(['files.json', 'files/sums.jpg', 'person.json']);
      expect(strFromU8(held['person.json'])).not.toMatch(/Check <b>|model\.txt/);

      await teacher.ok('POST', `/instances/${mia.instanceId}/release`, {});
      expect(await mia.statuses(mia.link)).toEqual([200, 200, 200]);
      const released = await zipAt(`/people/${mia.id}/export`);
      expect(strFromU8(released['files/feedback/model.txt'])).toBe('Model answer');
      expect(JSON.parse(strFromU8(released['person.json'])).annotations).toMatchObject([
        {
          instanceId: mia.instanceId,
          pages: [{ fileId: mia.photo, ink: [{ text: 'Check <b>this</b> sum' }] }],
        },
      ]);
    });

    it('name what is wrong with bad input, and keep none of it', async () => {
      const { desk, photo, stored } = await handsInPhoto();
      expect((await desk.picture(photo, 'Not a picture')).detail).toContain('JPEG');
      expect((await desk.attach('voice.txt', 'Not sound', { spoken: true })).detail).toContain('sound');
      expect((await desk.picture(crypto.randomUUID())).status).toBe(404);
      expect(await stored()).toHaveLength(1);
      await desk.picture(photo);
      for (const [change, cause] of [
        [{ add: [null] }, 'needs an id'],
        [{ add: [note('a', ' \u0001 ')] }, 'needs text'],
        [{ add: [note('a', 'x'.repeat(501))] }, '500 characters'],
        [{ add: [{ ...note('a', 'x'), color: 'toString' }] }, 'color must be'],
        [{ add: [{ ...note('a'), kind: 'pen', points: [1, 2, 3] }] }, 'pairs'],
        [{ add: [{ ...note('a'), kind: 'pen', points: Array(4002).fill(1) }] }, '2,000 points'],
        [{ rotation: 45 }, 'rotation must be'],
        [{ page: 0 }, 'page must be'],
      ])
        expect(await desk.ink(photo, change)).toMatchObject({
          status: 400,
          body: { detail: expect.stringContaining(cause) },
        });
      expect((await desk.read()).pages).toMatchObject([{ ink: [] }]);
    });

    it('store a repeated upload once, count it, and free its room when it is removed', async () => {
      const { desk, stored } = await handsInPhoto();
      const before = await used();
      const attach = () => desk.attach('model.txt', 'Model answer', { 'idempotency-key': 'once' });
      const { id } = await attach();
      expect(await attach()).toEqual({ id, status: 201 });
      expect(await used()).toBe(before + 12);
      expect([(await desk.remove(id)).status, (await desk.remove(id)).status]).toEqual([200, 200]);
      expect([await used(), await stored(), (await desk.read()).files]).toEqual([
        before,
        [expect.anything()],
        [],
      ]);
      expect((await teacher.call('GET', `/files/${id}`)).status).toBe(404);
    });

    it('are in History, replay and the account’s download', async () => {
      const mia = await marked('Mia Story');
      const { assignmentId } = await teacher.get(`/instances/${mia.instanceId}`);
      expect(await teacher.list(`/history?assignmentId=${assignmentId}&type=InkChanged`)).toMatchObject([
        { description: 'Ada Byron added ink to page 1 of Mia Story’s work for "Fractions"' },
      ]);
      const { instances } = await teacher.get(`/history/state?at=2099-01-01T00:00:00Z`);
      expect(instances[0].recipients[0].annotations).toEqual({ inkedPages: 1, recordings: 1, files: 1 });
      const zip = await zipAt('/account/export');
      expect(JSON.parse(strFromU8(zip['annotations.json'])).at(-1)).toMatchObject({
        personId: mia.id,
        files: [{ id: mia.voice, spoken: true }, { id: mia.model }],
      });
      expect(Buffer.from(zip['files/people/Mia Story/voice.wav'])).toEqual(sampleRecording);
    });

    it('follow a merge, and are erased with the person who was kept', async () => {
      const double = await marked('Xanthe Double');
      const kept = await teacher.addPerson('Xanthe Kept');
      await double.act('review', { notify: true });
      await teacher.ok('POST', `/people/${double.id}/merge`, { intoPersonId: kept.id });
      await chalkpost.settle();
      const desk = annotating(teacher, double.instanceId, kept.id);
      await desk.write(double.photo, 'Second note');
      await desk.remove(double.model);
      expect(await desk.read()).toMatchObject({
        pages: [{ ink: [{}, { text: 'Second note' }] }],
        files: [{ id: double.voice }],
      });
      const [{ url }] = await teacher.list(`/instances/${double.instanceId}/links`);
      expect(await double.statuses(url)).toEqual([200, 200, 404]);

      await teacher.ok('POST', `/people/${kept.id}/erase`);
      expect(await desk.read()).toEqual({ pages: [], files: [] });
      expect(await double.stored()).toEqual([]);
      expect((await desk.attach('late.txt', 'Too late')).status).toBe(404);
      expect((await teacher.call('GET', '/history/export')).text).not.toContain('Second note');
    });

    it('come back from a backup, and Make Room takes only the pictures', async () => {
      const mia = await marked();
      await mia.act('review', { notify: true });
      await steps(chalkpost).startAgainFrom(await steps(chalkpost).backUpNow());
      expect(await mia.statuses(mia.link)).toEqual([200, 200, 200]);

      await teacher.ok('POST', '/storage/remove-old-files', { before: '2100-01-01' });
      expect(await mia.statuses(mia.link)).toEqual([410, 200, 200]);
      expect((await openPage(mia.link)).text).toMatch(/The picture has been removed.*Check &lt;b&gt;/s);
    });
  },
  { APP_SECRET },
);
