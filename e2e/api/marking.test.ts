import { describeOnBoth } from '../support/installation';
import { postForm } from '../support/students-side';

const questions = [
  { id: 'sum', kind: 'number', prompt: 'What is $7/2$?', points: 2, accepted: ['3.5'] },
  { id: 'the_city', kind: 'choice', prompt: 'The capital?', options: ['Paris', 'Lyon'], accepted: ['Paris'] },
  { id: 'why', kind: 'long', prompt: 'Why?', points: 3 },
];

describeOnBoth('marking a worksheet', (chalkpost) => {
  async function answered(homework, answers) {
    const teacher = await chalkpost.signUp();
    const { groupId, students } = await teacher.addClass(answers.length);
    const quick = { title: 'Quiz', instructions: 'Answer.', type: 'worksheet', questions, ...homework };
    const id = await teacher.send({ quick, groupId });
    await chalkpost.settle();
    for (const [place, [sum, city, why]] of answers.entries())
      await postForm(chalkpost.mail.to(students[place].email)[0].link, {
        'q-sum': sum,
        'q-the_city': city,
        'q-why': why,
      });
    await chalkpost.settle();
    const path = `/instances/${id}`;
    const recipients = async () => {
      const all = await teacher.list(`${path}/recipients`);
      return students.map((student) => all.find(({ personId }) => personId === student.id));
    };
    const scores = async () => (await recipients()).map(({ score }) => score);
    return { teacher, students, path, recipients, scores };
  }

  const three = [
    ['3,5', 'Paris', 'Because.'],
    ['7/2', 'Lyon', ' because'],
    ['3.5 cm', 'Paris', 'No idea'],
  ];

  it('marks by key and by group, holds the marks, and mails them when they are released or changed', async () => {
    await chalkpost.travelTo('2027-03-01T10:00Z');
    const { teacher, students, path, recipients, scores } = await answered({ holdMarks: true }, three);
    const feedback = () => students.map(({ email }) => chalkpost.mail.to(email).length - 1);
    expect((await recipients())[1]).toMatchObject({
      status: 'submitted',
      score: null,
      maxScore: 6,
      marks: { sum: { points: 2 }, the_city: { points: 0 }, why: null },
    });
    expect(await teacher.list('/inbox')).toMatchObject([
      { title: 'Quiz', awaiting: 3, marked: 0, held: 0, total: 3 },
    ]);

    const {
      items: [common],
      nextCursor,
    } = await teacher.get(`${path}/questions/why/answers?limit=1`);
    const [other] = await teacher.list(`${path}/questions/why/answers?cursor=${nextCursor}`);
    expect([common, other]).toMatchObject([
      { count: 2, points: null, awaiting: 2 },
      { count: 1, answer: 'No idea' },
    ]);
    await teacher.ok('POST', `${path}/questions/why/mark`, { key: common.key, points: 3, comment: 'Good' });
    await teacher.ok('POST', `${path}/questions/why/mark`, { key: other.key, points: 0.5 });
    expect(await scores()).toEqual([6, 5, null]);
    await teacher.ok('POST', `${path}/questions/sum/key`, { accept: ['3.5 cm'] });
    expect(await scores()).toEqual([6, 5, 3.5]);
    expect(await teacher.list(`${path}/questions`)).toMatchObject([
      { accepted: ['3.5', '3.5 cm'], fullMarks: 3, excerpt: 'What is 7/2?' },
      { answered: 3, averagePoints: 0.67 },
      { awaiting: 0, fullMarks: 2 },
    ]);

    await teacher.ok('POST', `${path}/recipients/${students[0].id}/review`, { feedback: 'Well done' });
    await chalkpost.settle();
    expect(feedback()).toEqual([0, 0, 0]);
    expect(await teacher.list('/inbox')).toMatchObject([{ awaiting: 0, marked: 2, held: 1 }]);
    expect(await teacher.get(`${path}/recipients/${students[0].id}/marks`)).toMatchObject({
      state: 'held',
      score: 6,
      whole: { given: { comment: 'Well done' } },
      questions: { why: { points: 3, by: 'hand', comment: 'Good' } },
    });

    await teacher.ok('POST', `${path}/release`);
    await teacher.ok('POST', `${path}/release`);
    await chalkpost.settle();
    expect(feedback()).toEqual([1, 1, 1]);
    expect(await teacher.list('/inbox')).toEqual([]);
    expect(await teacher.get(`${path}/marking`)).toMatchObject({
      holdMarks: false,
      students: Array(3).fill({ state: 'returned' }),
    });

    const corrected = questions.with(1, { ...questions[1], accepted: ['Paris', 'Lyon'] });
    await teacher.ok('POST', `${path}/correct`, {
      questions: corrected.with(0, (await teacher.get(path)).questions[0]),
    });
    expect(await scores()).toEqual([6, 6, 3.5]);
    await chalkpost.travelTo('2027-03-01T10:10Z');
    expect(feedback()).toEqual([1, 2, 1]);
  });

  it('returns more work than one append can hold', async () => {
    const many = Array.from({ length: 100 }, (_, place) => ({
      id: `n${place}`,
      kind: 'long',
      prompt: 'Why?',
    }));
    const teacher = await chalkpost.signUp();
    const { groupId, students } = await teacher.addClass(8);
    const quick = { title: 'Long', instructions: 'Answer.', type: 'worksheet', questions: many };
    const path = `/instances/${await teacher.send({ quick, groupId })}`;
    for (const { email } of students)
      await postForm((await chalkpost.mail.waitFor(email)).link, { 'q-n0': 'So' });
    for (const { id } of many.slice(1, 50))
      await teacher.ok('POST', `${path}/questions/${id}/mark`, { key: 'blank', comment: 'x'.repeat(2_000) });
    const [{ key }] = await teacher.list(`${path}/questions/n0/answers`);
    await teacher.ok('POST', `${path}/questions/n0/mark`, { key, points: 1 });
    await teacher.ok('POST', `${path}/release`);
    await chalkpost.settle();
    expect(await teacher.list(`${path}/recipients`)).toMatchObject(
      Array(8).fill({ status: 'done', score: 1 }),
    );
    expect(await teacher.list('/history?type=RemarkingDeferred')).toHaveLength(1);
  });

  it('names the question that is at fault', async () => {
    const teacher = await chalkpost.signUp();
    const refusal = async (second) => {
      const worksheet = {
        title: 'Quiz',
        instructions: 'Answer.',
        type: 'worksheet',
        questions: [questions[0], second],
      };
      const { status, body } = await teacher.call('POST', '/assignments', worksheet);
      return `${status} ${body.detail}`;
    };
    expect(await refusal({ kind: 'essay', prompt: 'Why?' })).toMatch(/^400 Question 2: kind must be one of/);
    expect(await refusal({ ...questions[2], id: 'constructor' })).toMatch(/^400 Question 2: id must be/);
    expect(await refusal({ ...questions[1], accepted: ['Rome'] })).toMatch(/^400 Question 2: .*Rome/);
    expect(await refusal(questions[0])).toBe('400 Two questions have the id "sum"');
    expect(await refusal('Why?')).toMatch(/^400 questions must be a list of objects/);
  });
});
