import { postForm } from './students-side';

const questions = [
  { id: 'sum', kind: 'number', prompt: 'What is 1 + 1?', points: 1.5, accepted: ['2'] },
  { id: 'even', kind: 'multiple', prompt: 'Which are even?', options: ['2', '3', '4'], accepted: ['2', '4'] },
  { id: 'why', kind: 'long', prompt: 'Why?', points: 8 },
];
const worksheet = { title: 'Sums', instructions: 'Answer.', type: 'worksheet', questions };
const rubric = [{ id: 'clear', text: 'Clear', points: 2, questionId: 'why' }];
const answers = {
  sum: ['2', '4/2', '3'],
  even: [['2', '4'], ['2']],
  why: ['Because', 'because.', 'It is so'],
};

const nth = (items, n) => items[n % items.length];
const markFor = (questionId, n) =>
  questionId === 'why' && n % 2 === 0
    ? { rubricItemIds: ['clear'] }
    : { points: nth([0.1, 1, 0, 0.2, null], n), comment: nth(['Look again', null], n) };

/** The actions of a random history on its worksheets. */
export function markingActions({ teacher, call, send }) {
  const onWorksheet = (act) => async (a, b) => {
    const sent = await teacher.list('/instances?scheduled=false&limit=200');
    const { id } =
      nth(
        sent.filter(({ type }) => type === 'worksheet'),
        a,
      ) ?? {};
    if (id) await act(`/instances/${id}`, a, b);
  };
  const onHandIn = (action, body) =>
    onWorksheet(async (path, a, b) => {
      const student = nth((await teacher.get(`${path}/marking`)).students, b);
      if (student) await call('POST', `${path}/recipients/${student.personId}/${action}`, body(a, b));
    });

  return {
    sendWorksheet: (a, b) => send(a, b, { assignmentId: undefined, quick: { ...worksheet, rubric } }),
    answer: onWorksheet(async (path, a, b) => {
      const link = nth(await teacher.list(`${path}/links`), b);
      const fields = Object.entries(answers).map(([id, values]) => [`q-${id}`, nth(values, a)]);
      if (link) await postForm(link.url, Object.fromEntries(fields));
    }),
    markGroup: onWorksheet(async (path, a, b) => {
      const id = nth(['why', 'why', 'sum'], a);
      const group = nth(await teacher.list(`${path}/questions/${id}/answers`), b);
      if (group)
        await call('POST', `${path}/questions/${id}/mark`, { key: group.key, ...markFor(id, a + b) });
    }),
    markOwn: onHandIn('marks', (a, b) => {
      const questionId = nth(['why', 'sum', undefined], a);
      return { questionId, ...markFor(questionId, b) };
    }),
    returnWork: onHandIn('review', () => ({})),
    changeKey: onWorksheet((path, a, b) =>
      call('POST', `${path}/questions/sum/key`, { [nth(['accept', 'reject'], a)]: [nth(['3', '2'], b)] }),
    ),
    changeRubric: onWorksheet((path, a) =>
      call('PUT', `${path}/rubric/clear`, { text: 'Clear', points: a % 9, questionId: 'why' }),
    ),
    addQuestion: onWorksheet((path) =>
      call('POST', `${path}/correct`, {
        questions: [...questions, { id: 'more', kind: 'long', prompt: 'And?' }],
      }),
    ),
    hold: onWorksheet((path) => call('POST', `${path}/marking`, { holdMarks: true })),
    release: onWorksheet((path, a) => call('POST', `${path}/release`, { showKey: a % 2 === 0 })),
  };
}
