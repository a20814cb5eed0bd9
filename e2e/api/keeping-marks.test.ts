import { sampleRecording } from '@chalkpost/testing';
import { annotating, samplePhoto } from '../support/annotating';
import { describeOnServer } from '../support/installation';
import { APP_SECRET, restoring } from '../support/restoring';
import { traces, WITH_LOCAL_MAILBOX } from '../support/traces';
import { unzipDownload } from '../support/unzip-download';
import { worksheetClass } from '../support/worksheet-class';

const { steps } = restoring();

describeOnServer(
  'answers and marks',
  (chalkpost) => {
    const { signUp, placesWith, expectSameWhenRebuilt, errors } = traces(chalkpost);
    const { backUpNow, startAgainFrom } = steps(chalkpost);
    const restore = async (path) => {
      await startAgainFrom(path, { DATABASE_URL: await chalkpost.postgres.createDatabase() });
      await chalkpost.settle();
    };
    const TRACE = /xanthe|(?<![\d:])(1\.0625|37\.4375)/i;
    let teacher, worksheet, xanthe, leo, ann;

    beforeAll(async () => {
      teacher = await signUp();
      worksheet = await worksheetClass(chalkpost, teacher, ['Xanthe', 'Leo', 'Ann']);
      [xanthe, leo, ann] = worksheet.students;
      await xanthe.answer(
        { river: 'Xanthe’s river', length: '12', why: 'Rain' },
        { files: new File([samplePhoto], 'map.jpg') },
      );
      const desk = annotating(teacher, worksheet.id, xanthe.id);
      const [{ files }] = await teacher.list(`/instances/${worksheet.id}/recipients/${xanthe.id}/attempts`);
      await desk.write(files[0].id, 'Neat, Xanthe');
      await desk.attach('xanthe.wav', Buffer.concat([sampleRecording, Buffer.from('Xanthe')]), {
        spoken: true,
      });
      await leo.answer({ river: 'Nile', length: '12', why: 'Rain' });
      await ann.answer({ river: 'Nile', length: '6650', why: 'Rain' });
      await worksheet.markGroup('why', 'Rain', { rubricItemIds: ['rain'], comment: 'Which season?' });
      await worksheet.markGroup('river', 'Xanthe’s river', { points: 1, comment: 'Nice try, Xanthe' });
      await xanthe.act('marks', { questionId: 'length', points: 1.0625, comment: 'Look again, Xanthe' });
      await xanthe.act('review', { feedback: 'Well done, Xanthe', score: 37.4375 });
      await worksheet.act('marking', { holdMarks: true });
      await leo.act('review', { feedback: 'Held for Leo' });
      await ann.answer({ river: 'Nile', length: '6650', why: 'Draft of Ann' }, { intent: 'draft' });
      await chalkpost.settle();
    });

    const everything = () =>
      Promise.all([
        ...['marking', 'questions', 'questions/why/answers', 'recipients'].map((path) =>
          teacher.get(`/instances/${worksheet.id}/${path}`),
        ),
        ...worksheet.students.flatMap(({ id }) =>
          ['marks', 'attempts', 'annotations'].map((path) =>
            teacher.get(`/instances/${worksheet.id}/recipients/${id}/${path}`),
          ),
        ),
        unzipDownload(teacher, `/people/${ann.id}/export`).then(({ json }) => json('person').drafts),
      ]);

    it('come back from a backup, with their key, rubric, hold and drafts', async () => {
      const before = await everything();
      expect(before.at(-1)).toMatchObject([{ answers: { why: ['Draft of Ann'] } }]);
      await restore(await backUpNow());
      expect(await everything()).toEqual(before);
      expect(await leo.row()).toMatchObject({ score: 112.75, marksHeld: true });
    });

    it('leave no trace of an erased person, and stay right for their classmates', async () => {
      const tables = ['attempt_events', 'mark_sheets', 'recipients', 'submissions'].map(
        (name) => `reads.${name}`,
      );
      expect(await placesWith(TRACE, teacher)).toEqual(
        expect.arrayContaining(['export', 'files', ...tables]),
      );
      const classmates = () => Promise.all([leo.row(), ann.row()]);
      const before = await classmates();

      await teacher.ok('POST', `/people/${xanthe.id}/erase`);

      expect(await placesWith(TRACE, teacher)).toEqual([]);
      expect((await unzipDownload(teacher, '/account/export')).all).not.toMatch(TRACE);
      expect(JSON.stringify(await teacher.get('/history/state'))).not.toMatch(TRACE);
      expect(await xanthe.row()).toMatchObject({ score: null, marks: {} });
      expect(await classmates()).toEqual(before);
      expect(await teacher.list(`/instances/${worksheet.id}/questions/why/answers`)).toMatchObject([
        { count: 2 },
      ]);

      await teacher.ok('PUT', `/instances/${worksheet.id}/rubric/rain`, {
        text: 'Rain',
        points: 20,
        questionId: 'why',
      });
      await worksheet.act('release');
      await expectSameWhenRebuilt();
      await restore(await backUpNow());
      expect(await classmates()).toMatchObject([{ score: 121.5 }, { score: 123.5, status: 'done' }]);
      expect(await xanthe.row()).toMatchObject({ score: null });
      expect(await placesWith(TRACE, teacher)).toEqual([]);
      expect(errors()).toEqual([]);
    });
  },
  { ...WITH_LOCAL_MAILBOX, APP_SECRET },
);
