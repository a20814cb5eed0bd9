import { describeEmbedded } from '../support/installation';
import { unzipDownload } from '../support/unzip-download';
import { worksheetClass } from '../support/worksheet-class';

const KEYS = ['Keyriver', '6650.75', 'accepted', 'tolerance', 'automatic', 'WorkChecked', 'WorkMarked'];

describeEmbedded('the downloads of a worksheet', (chalkpost) => {
  let teacher;
  beforeAll(async () => (teacher = await chalkpost.signUp()));

  /** A person's export, which must lack the keys and each of `hidden`. */
  async function exportOf({ id }, hidden = []) {
    await chalkpost.settle();
    const { all, json } = await unzipDownload(teacher, `/people/${id}/export`);
    // The seconds of a time could pass for a planted number.
    const text = all.replace(/T[\d:.]{12}Z/g, '');
    expect([...KEYS, ...hidden].filter((secret) => text.includes(secret))).toEqual([]);
    return json('person');
  }

  it('gives a student their questions and answers, and their marks only once those are returned', async () => {
    const { act, markGroup, students } = await worksheetClass(chalkpost, teacher, ['Mia', 'Leo']);
    const [mia, leo] = students;
    for (const student of students) await student.answer({ river: 'Nile', length: '12', why: 'Rain' });
    await mia.answer({ river: 'Nile', length: '12', why: 'Melting snow' }, { intent: 'draft' });
    await markGroup('why', 'Rain', { rubricItemIds: ['rain'], comment: 'Groupcomment' });
    await mia.act('marks', { questionId: 'length', points: 1.125, comment: 'Owncomment' });
    await mia.act('marks', { comment: 'Wholecomment' });
    await act('correct', { title: 'Long rivers' });
    expect(await mia.row()).toMatchObject({ score: 113.875 });

    const marks = ['113.875', '11.25', '1.125', 'Rubrictext', 'Groupcomment', 'Owncomment', 'Wholecomment'];
    expect(await exportOf(mia, marks)).toMatchObject({
      worksheets: [{ questions: [{ prompt: 'Name a long river.' }, { id: 'length' }, { id: 'why' }] }],
      recipients: [{ progress: 'submitted', score: null, maxScore: 153.5 }],
      submissions: [{ answers: { river: ['Nile'], why: ['Rain'] }, score: null }],
      attempts: [{ answers: { length: ['12'] }, breakdown: null }],
      drafts: [{ answers: { why: ['Melting snow'] } }],
    });

    await act('release', { showKey: true });
    const why = { points: 11.25, comment: 'Groupcomment', rubric: [{ text: 'Rubrictext' }] };
    expect(await exportOf(mia, [leo.id, 'Leo'])).toMatchObject({
      recipients: [{ progress: 'done', score: 113.875, feedback: 'Wholecomment' }],
      submissions: [{ score: 113.875 }],
      attempts: [
        { breakdown: { marks: { river: { points: 101.5 }, length: { comment: 'Owncomment' }, why } } },
      ],
    });
  });

  it('keeps held marks from a student, and for good those that were changed before their release', async () => {
    const { act, students } = await worksheetClass(chalkpost, teacher, ['Ann', 'Ben'], { holdMarks: true });
    const [ann, ben] = students;
    for (const student of students) {
      await student.answer({ river: 'Nile', why: 'Rain' });
      await student.act('marks', { questionId: 'why', points: 7.125, comment: 'Heldcomment' });
    }
    await ann.act('review', { feedback: 'Firstthoughts', score: 77.375 });
    await ann.act('review', { feedback: 'Secondthoughts', score: 88.625 });
    await ben.act('review', { feedback: 'Once more', redo: true });

    const held = ['7.125', 'Heldcomment', '88.625', 'Secondthoughts', '108.625'];
    const changed = ['77.375', 'Firstthoughts'];
    expect(await exportOf(ann, [...held, ...changed])).toMatchObject({
      recipients: [{ progress: 'submitted', reviewedAt: null }],
      attempts: [{ reviewedAt: null }],
    });
    expect(await exportOf(ben, held)).toMatchObject({
      recipients: [{ redo: true, feedback: 'Once more', score: null }],
      attempts: [{ feedback: 'Once more' }],
    });
    await ben.answer({ river: 'Nile', why: 'Heavy rain' });
    await exportOf(ben, held);

    await act('release');
    expect(await exportOf(ann, changed)).toMatchObject({
      recipients: [{ score: 88.625, feedback: 'Secondthoughts' }],
      attempts: [{ score: 88.625, breakdown: { marks: { why: { comment: 'Heldcomment' } } } }],
    });
    expect((await exportOf(ben)).attempts).toMatchObject([{ score: 108.625 }, { score: null }]);
  });

  it('gives the teacher the keys, rubrics, answers and all marks', async () => {
    teacher = await chalkpost.signUp();
    const { markGroup, students } = await worksheetClass(chalkpost, teacher, ['Cy'], { holdMarks: true });
    await students[0].answer({ river: 'Nile', length: 'very', why: 'Rain' });
    await markGroup('why', 'Rain', { rubricItemIds: ['rain'], comment: 'Good' });

    const { json } = await unzipDownload(teacher, '/account/export');
    const homework = {
      questions: [
        { accepted: ['Nile', 'Keyriver'] },
        { accepted: ['6650.75'], tolerance: 3.25 },
        { points: 50 },
      ],
      rubric: [{ text: 'Rubrictext', points: 11.25 }],
      maxScore: 153.5,
      holdMarks: true,
    };
    expect([json('assignments'), json('instances')]).toMatchObject([[homework], [homework]]);
    expect(json('submissions')).toMatchObject([{ answers: { length: ['very'] }, maxScore: 153.5 }]);
    expect(json('marks')).toMatchObject([
      {
        fullName: 'Cy',
        questions: {
          river: { points: 101.5, by: 'key' },
          length: { points: null, by: null },
          why: { points: 11.25, by: 'hand', rubricItemIds: ['rain'], comment: 'Good' },
        },
      },
    ]);
  });
});
