import {
  addInstance,
  addPerson,
  address,
  choose,
  click,
  dialog,
  expectNotice,
  fill,
  fromNow,
  handIn,
  liveChange,
  mockApi,
  refuse,
  region,
  reload,
  requests,
  school,
  screen,
  sent,
  textsOf,
  user,
  visit,
  waitFor,
  within,
  workOf,
} from '@chalkpost/web-testing';
import remote from '../../remote';
import { holdBack, press, saveState } from '../desk.test-kit';

const cursor = () => screen.getByRole('listitem', { current: true });
const rows = () => textsOf('listitem', screen.getByRole('list', { name: 'Equal answers' }));
const marksFor = (questionId: string) => sent(`POST /instances/quiz/questions/${questionId}/mark`);
const worksheet = () => school.instances.find(({ id }) => id === 'quiz');

function answer(personId: string, capital: string, why: string) {
  handIn(school, workOf(school, 'quiz', personId), {
    answers: { sum: ['4'], capital: [capital], why: [why] },
  });
}

beforeEach(() => {
  for (const id of ['ada', 'ben', 'cy'])
    addPerson(school, { id, fullName: id, email: `${id}@example.org`, groupIds: ['year-9'] });
  const shown = { prompt: 'Well?', promptHtml: '<p>Well?</p>', optionsHtml: [] };
  Object.assign(
    addInstance(school, { id: 'quiz', assignmentId: 'dagger', groupId: 'year-9', dueDate: fromNow(7) }),
    {
      type: 'worksheet',
      maxScore: 13,
      questions: [
        { ...shown, id: 'sum', kind: 'number', points: 1, accepted: ['4'] },
        { ...shown, id: 'capital', kind: 'short', points: 2, accepted: ['Paris'] },
        { ...shown, id: 'why', kind: 'long', points: 10 },
      ],
    },
  );
  answer('amara', 'Paris', 'Trade');
  answer('leo', 'Pariss', 'Trade');
  answer('mia', 'Pariss', 'Kings');
  answer('ada', 'Lyon', 'Trade');
});

it('marks row after row and question after question, and returns the work', async () => {
  await visit(remote, '/inbox/quiz');
  expect(cursor()).toHaveTextContent(/^2×ParissTo mark/);
  await press('1x');
  expect(marksFor('capital')).toEqual([
    { key: 'Pariss', points: 1 },
    { key: 'Lyon', points: 0 },
  ]);
  await waitFor(() => expect(address()).toBe('/inbox/quiz?question=why'));

  await press('10{Enter}h');
  expect(marksFor('why')).toEqual([
    { key: 'Trade', points: 10 },
    { key: 'Kings', points: 5 },
  ]);
  expect(screen.getByText('Every answer is marked.')).toBeVisible();

  await press('{Shift>}R{/Shift}');
  expect(await dialog()).toHaveTextContent('4 students will be mailed');
  await choose('checkbox', 'Show the right answers');
  await click('Return to 4 Students');
  await expectNotice('Returned to 4 students');
  expect(sent('POST /instances/quiz/release')).toEqual([{ showKey: true }]);
});

it('keeps keys in order while the server is slow and the next question has not loaded', async () => {
  const letLoad = holdBack('get', '/instances/quiz/questions/why/answers');
  const letSave = holdBack('post', '/instances/quiz/questions/capital/mark');
  const visited = visit(remote, '/inbox/quiz');
  await screen.findByText('Pariss');
  await user.keyboard('20cWhy 2 rivers?{Escape}7{Enter}f');
  expect(saveState()).toBe('Saving');
  await Promise.all([visited, letLoad(), letSave()]);
  expect(requests.filter(({ route }) => route.startsWith('POST')).map(({ body }) => body)).toEqual([
    { key: 'Pariss', points: 2 },
    { key: 'Lyon', points: 0 },
    { key: 'Trade', comment: 'Why 2 rivers?' },
    { key: 'Trade', points: 7 },
    { key: 'Kings', points: 10 },
  ]);
  expect(saveState()).toBe('Saved');
});

it('keeps the rows where they are when more work comes in', async () => {
  await visit(remote, '/inbox/quiz');
  answer('ben', 'Lyon', 'Trade');
  answer('cy', 'Lyon', 'Trade');
  await liveChange();
  expect(rows().map((row) => /^\d×(Pariss?|Lyon)/.exec(row)?.[0])).toEqual(['2×Pariss', '1×Paris', '3×Lyon']);
  expect(cursor()).toHaveTextContent('Pariss');
});

it('accepts an answer that was marked by hand, and undoes each step in its place', async () => {
  await visit(remote, '/inbox/quiz');
  await press('1kka');
  expect(rows()[0]).toContain('2 / 2 by the key');
  await press('{ArrowRight}u');
  expect(cursor()).toHaveTextContent('Pariss1 / 2');
  expect(worksheet()?.questions[1]?.accepted).toEqual(['Paris']);
  await press('{Control>}z{/Control}');
  expect(cursor()).toHaveTextContent('ParissTo mark');
  expect(screen.getByRole('button', { name: 'Undo' })).toBeDisabled();
});

it('overrules the key, stops accepting an answer and changes the tolerance', async () => {
  await visit(remote, '/inbox/quiz?question=sum');
  await click('0.5');
  expect(marksFor('sum')).toEqual([{ key: '4', points: 0.5 }]);
  await press('{Backspace}');
  expect(cursor()).toHaveTextContent('1 / 1 by the key');
  await fill({ Tolerance: '0,25' });
  await press('{Enter}a');
  expect(sent('POST /instances/quiz/questions/sum/key')).toEqual([{ tolerance: 0.25 }, { reject: ['4'] }]);
});

it('adds a rubric item in place, ticks it and changes it', async () => {
  await visit(remote, '/inbox/quiz?question=why');
  await press('iNo example{Tab}-3{Enter}{Shift>}!{/Shift}');
  expect(cursor()).toHaveTextContent('7 / 10');
  await click('Edit "No example"');
  await fill({ Worth: '-4' });
  await click('Save Item');
  await reload();
  expect(worksheet()?.rubric).toMatchObject([{ text: 'No example', points: -4, questionId: 'why' }]);
  expect(rows()[0]).toContain('6 / 10');
});

it('refuses more points than there are, and takes back a mark that the server refuses', async () => {
  mockApi.use(refuse('post', '/instances/{id}/questions/{questionId}/mark', 404, 'Answer not found'));
  await visit(remote, '/inbox/quiz');
  await press('5{Enter}');
  expect(textsOf('alert')).toEqual(['5 is more than the maximum of 2']);
  await press('{Backspace}2{Enter}');
  expect(textsOf('alert')).toEqual([expect.stringContaining('Marking question 2 failed. Answer not found')]);
  expect([saveState(), rows()[0]]).toEqual(['Not saved', expect.stringContaining('To mark')]);
});

it('does not stop at a question that only a reply awaits, and leads to that reply', async () => {
  handIn(school, workOf(school, 'quiz', 'ben'), { answer: 'Four, Paris, trade' });
  await visit(remote, '/inbox/quiz');
  await press('ffff');
  expect(screen.getByText(/1 hand-in must be marked by student/)).toBeVisible();
  expect(screen.queryByText('Every answer is marked.')).toBeNull();
  await click('ben');
  expect(within(region('Hand-in')).getByText('Four, Paris, trade')).toBeVisible();
  await press('12f');
  expect(region('Mark')).toHaveTextContent('13 / 13');
});
