import { postForm } from './students-side';

/** Every text and number that a student must not see too early can be searched for. */
export const planted = {
  title: 'Rivers',
  instructions: 'Use your atlas.',
  type: 'worksheet',
  questions: [
    {
      id: 'river',
      kind: 'short',
      prompt: 'Name a long river.',
      points: 101.5,
      accepted: ['Nile', 'Keyriver'],
    },
    {
      id: 'length',
      kind: 'number',
      prompt: 'How long is it?',
      points: 2,
      accepted: ['6650.75'],
      tolerance: 3.25,
    },
    { id: 'why', kind: 'long', prompt: 'Why does it flood?', points: 50 },
  ],
  rubric: [{ id: 'rain', questionId: 'why', text: 'Rubrictext', points: 11.25 }],
};

/** Sends that worksheet to a new class. Each student can `answer`, and be the subject of an action. */
export async function worksheetClass(chalkpost, teacher, names, marking = {}) {
  const { groupId, students } = await teacher.addClass(names);
  const assignmentId = await teacher.create('/assignments', { ...planted, ...marking });
  const id = await teacher.send({ groupId, assignmentId, remindersEnabled: false });
  await chalkpost.settle();
  const links = await teacher.list(`/instances/${id}/links`);
  const act = (path, body = {}) => teacher.ok('POST', `/instances/${id}/${path}`, body);

  async function markGroup(questionId, answer, mark) {
    const groups = await teacher.list(`/instances/${id}/questions/${questionId}/answers`);
    await act(`questions/${questionId}/mark`, {
      key: groups.find((one) => one.answer === answer).key,
      ...mark,
    });
  }

  const equip = (student) => ({
    ...student,
    act: (action, body) => act(`recipients/${student.id}/${action}`, body),
    async answer(answers, more = {}) {
      const fields = Object.entries(answers).map(([questionId, value]) => [`q-${questionId}`, value]);
      const { url } = links.find(({ personId }) => personId === student.id);
      expect((await postForm(url, { ...Object.fromEntries(fields), ...more })).status).toBe(200);
    },
    row: async () =>
      (await teacher.list(`/instances/${id}/recipients`)).find(({ personId }) => personId === student.id),
  });
  return { id, act, markGroup, students: students.map(equip) };
}
