import { parse } from 'csv-parse/sync';
import { describeOnBoth } from '../support/installation';

describeOnBoth('scores out of maxima', (chalkpost) => {
  let teacher, groupId, mia, leo, quiz, exam, bare;
  const send = (title, quick = {}, terms = { groupId }) =>
    teacher.send({ quick: { title, instructions: 'Do it.', ...quick }, remindersEnabled: false, ...terms });
  const act = (id, person, action, body) =>
    teacher.ok('POST', `/instances/${id}/recipients/${person.id}/${action}`, body);
  const csv = async (query = '') => parse((await teacher.call('GET', `/gradebook.csv?${query}`)).text);
  const column = async (id, query = '') =>
    (await teacher.get(`/gradebook?${query}`)).homework.find(({ instanceId }) => instanceId === id);

  async function answer(id, person, fields) {
    const [{ url }] = await teacher.list(`/instances/${id}/links?personId=${person.id}`);
    const response = await fetch(url, { method: 'POST', body: new URLSearchParams(fields) });
    expect(response.status).toBe(200);
  }

  /** From the running sums, after checking that counting the rows and the profile give the same. */
  async function totalsOf({ id }) {
    const [summed, counted] = await Promise.all(
      ['', 'from=2000-01-01'].map(
        async (query) =>
          (await teacher.get(`/gradebook?${query}`)).items.find((row) => row.personId === id).totals,
      ),
    );
    expect([counted, await teacher.get(`/people/${id}/totals`)]).toEqual([summed, summed]);
    return summed;
  }

  beforeEach(async () => {
    teacher = await chalkpost.signUp();
    ({
      groupId,
      students: [mia, leo],
    } = await teacher.addClass(['Mia', 'Léo']));
  });

  async function markThree() {
    quiz = await send('Quiz', { maxScore: 10 }, { groupId, dueDate: '2098-01-01' });
    exam = await send('Exam', { maxScore: 100 }, { groupId, dueDate: '2098-01-02' });
    bare = await send('Bare', {}, { groupId, dueDate: '2098-01-03' });
    await act(quiz, mia, 'review', { score: 8 });
    await act(exam, mia, 'marks', { points: 80 });
    await act(bare, mia, 'review', { score: 2 });
    await act(quiz, leo, 'marks', { points: 50, outOf: 100 });
  }

  it('gives points over maxima, and counts a bare score once it has a maximum', async () => {
    await markThree();
    expect(await totalsOf(mia)).toMatchObject({ points: 88, maxPoints: 110, percent: 80, averageScore: 30 });
    expect(await column(quiz)).toMatchObject({ maxScore: 10, totals: { percent: 65, averageScore: 6.5 } });
    expect(await column(bare)).toMatchObject({ maxScore: null, totals: { percent: null, averageScore: 2 } });
    expect(await teacher.list(`/people/${mia.id}/marks`)).toMatchObject([
      { title: 'Bare', score: 2, maxScore: null, percent: null },
      { title: 'Exam', score: 80, maxScore: 100, percent: 80, reviewedAt: null },
      { title: 'Quiz', score: 8, maxScore: 10, percent: 80 },
    ]);

    await teacher.ok('POST', `/instances/${bare}/marking`, { maxScore: 25 });
    expect(await totalsOf(mia)).toMatchObject({ points: 90, maxPoints: 135, percent: 66.67 });
    await act(exam, mia, 'marks', { points: null });
    expect(await totalsOf(mia)).toMatchObject({ points: 10, maxPoints: 35 });
    await act(quiz, leo, 'cancel');
    expect(await totalsOf(leo)).toMatchObject({ points: 0, maxPoints: 0, percent: null });
  });

  it('exports maxima after the other columns, and no mean of scores with different ones', async () => {
    await markThree();
    const [heading, leos, mias] = await csv();
    expect(heading.slice(13).map((name) => name.replace(/ \(due.*\)/, ''))).toEqual([
      ...['Points', 'Maximum', 'Percent'],
      ...['Quiz: maximum', 'Exam: maximum'],
    ]);
    expect([mias[6], mias[8], ...mias.slice(13)]).toEqual(['', '8', '88', '110', '80', '10', '100']);
    expect([leos[6], ...leos.slice(13, 16)]).toEqual(['5', '5', '10', '50']);
    const list = await csv('layout=list');
    expect([list[0], ...list.slice(4)].map((row) => row.slice(7))).toEqual([
      ['Score', 'Maximum', 'Percent'],
      ['8', '10', '80'],
      ['80', '100', '80'],
      ['2', '', ''],
    ]);
  });

  it('names those of the group whose marks are saved or held, until they are returned', async () => {
    const other = await teacher.addClass(['Ann']);
    const id = await send('Maps', { holdMarks: true }, { groupIds: [groupId, other.groupId] });
    await act(id, mia, 'marks', { points: 7 });
    await act(id, leo, 'review', { score: 6 });
    await act(id, other.students[0], 'marks', { points: 5 });
    const { toReturn } = await column(id, `groupId=${groupId}`);
    expect(toReturn).toEqual([mia.id, leo.id].sort());
    await teacher.ok('POST', `/instances/${id}/release`, { personIds: toReturn });
    expect((await column(id)).toReturn).toEqual([other.students[0].id]);
  });

  it('filters hand-ins and owed work by group, homework, state, lateness and words', async () => {
    const other = await teacher.addClass(['Ann']);
    const due = new Date(chalkpost.clock.now() + 3_600_000);
    const terms = { groupIds: [groupId, other.groupId], dueDate: due.toISOString() };
    const maps = await send('Maps', { maxScore: 10, holdMarks: true }, terms);
    const questions = [1, 2].map((number) => ({ id: `q${number}`, kind: 'long', prompt: 'Why?' }));
    const study = await send('Étude', { type: 'worksheet', questions });
    await chalkpost.settle();
    await answer(maps, mia, { answer: 'Here' });
    await answer(maps, other.students[0], { answer: 'There' });
    await answer(study, leo, { 'q-q2': 'Because' });
    await chalkpost.travelTo(new Date(due.getTime() + 60_000).toISOString());
    await answer(maps, leo, { answer: 'Late' });
    await act(maps, mia, 'review', { score: 7 });

    const found = async (query, path = '/submissions') =>
      (await teacher.list(`${path}?${query}`)).map(({ fullName, title }) => `${fullName} ${title}`);
    expect(await found(`groupId=${other.groupId}`)).toEqual(['Ann Maps']);
    expect(await found(`groupId=${groupId}&instanceId=${maps}&late=false`)).toEqual(['Mia Maps']);
    expect(await found('late=true')).toEqual(['Léo Maps']);
    expect(await found('search=LEO')).toEqual(['Léo Maps', 'Léo Étude']);
    expect(await found('search=etude+leo')).toEqual(['Léo Étude']);
    expect(await found('search=%25')).toEqual([]);
    expect(await found('marksHeld=false&search=mia')).toEqual([]);
    expect(await teacher.list('/submissions?marksHeld=true')).toMatchObject([
      { fullName: 'Mia', score: 7, maxScore: 10, marksHeld: true, holdMarks: true, answeredCount: null },
    ]);
    expect(await teacher.list(`/submissions?instanceId=${study}`)).toMatchObject([
      { questionCount: 2, answeredCount: 1 },
    ]);
    expect(await found('search=etude', '/submissions/pending')).toEqual(['Mia Étude']);
    expect(await found(`groupId=${other.groupId}`, '/submissions/pending')).toEqual([]);
  });

  it('mails nobody when a check-in, which has no points, is marked as reviewed', async () => {
    const questions = [{ id: 'mood', kind: 'scale', prompt: 'How was it?' }];
    const id = await send('Check-in', { type: 'worksheet', questions });
    await chalkpost.settle();
    for (const person of [mia, leo]) await answer(id, person, { 'q-mood': '3' });
    await act(id, leo, 'marks', { questionId: 'mood', comment: 'Shall we talk?' });
    for (const person of [mia, leo]) await act(id, person, 'review');
    await chalkpost.settle();
    const mails = await teacher.list(`/mails?instanceId=${id}`);
    expect(mails.filter(({ kind }) => kind === 'feedback').map(({ fullName }) => fullName)).toEqual(['Léo']);
  });

  it('follows a scale across worksheets by its prompt and steps', async () => {
    const feeling = { kind: 'scale', prompt: 'How was *this* week?', options: ['Bad', 'Fine', 'Good'] };
    const weeks = [
      [{ ...feeling, id: 'a' }, 'Good'],
      [{ ...feeling, id: 'b', options: undefined }, '4'],
      [{ ...feeling, id: 'c' }, 'Bad'],
      [{ ...feeling, id: 'd' }, ''],
    ];
    for (const [week, [question, chosen]] of weeks.entries()) {
      const choice = { ...feeling, id: 'choice', kind: 'choice' };
      const id = await send(`Week ${week + 1}`, { type: 'worksheet', questions: [choice, question] });
      await chalkpost.settle();
      await answer(id, mia, { [`q-${question.id}`]: chosen, 'q-choice': 'Fine' });
    }
    expect(await teacher.list(`/people/${mia.id}/scales`)).toMatchObject([
      {
        promptHtml: expect.stringContaining('<em>this</em>'),
        steps: feeling.options,
        answers: [
          { title: 'Week 1', step: 2 },
          { title: 'Week 3', step: 0 },
        ],
      },
      { steps: ['1', '2', '3', '4', '5'], answers: [{ title: 'Week 2', step: 3 }] },
    ]);
    expect(await teacher.list(`/people/${leo.id}/scales`)).toEqual([]);
  });
});
