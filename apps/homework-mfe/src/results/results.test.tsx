import {
  addInstance,
  card,
  dialog,
  fromNow,
  handIn,
  region,
  school,
  screen,
  textsOf,
  user,
  visit,
  visitDialog,
  visitSlot,
  within,
  workOf,
} from '@chalkpost/web-testing';
import remote from '../remote';

function sendCheckIn(id: string, answers: Record<string, string[]>) {
  const instance = addInstance(school, {
    id,
    groupId: 'year-9',
    dueDate: fromNow(7),
    quick: {
      title: `Check-in ${id}`,
      instructions: 'Answer all.',
      type: 'worksheet',
      questions: [
        {
          id: 'shape',
          kind: 'choice',
          prompt: 'Three sides?',
          options: ['Square', 'Triangle'],
          accepted: ['Triangle'],
        },
        { id: 'why', kind: 'long', prompt: 'Why?', points: 3 },
        { id: 'mood', kind: 'scale', prompt: 'How was it?', options: ['Hard', 'Easy'], points: 0 },
      ],
    },
  });
  for (const [personId, [shape = '', mood = '']] of Object.entries(answers))
    handIn(school, workOf(school, id, personId), { answers: { shape: [shape], why: ['So.'], mood: [mood] } });
  return instance;
}

const everyone = { amara: ['Triangle', 'Easy'], leo: ['Square', 'Easy'], mia: ['Triangle', 'Hard'] };

it('says how each question went, with its commonest answers', async () => {
  sendCheckIn('one', everyone);
  await visitDialog(remote, 'homework/results', { instanceId: 'one' });
  const shown = await dialog('How Each Question Went');
  const [shapes] = await within(shown).findAllByRole('table');
  expect(shown).toHaveTextContent('67%3 handed in · average 0.67 / 1 · 2 with full marks');
  expect(textsOf('row', shapes).slice(1)).toEqual(['Triangle21 / 1', 'Square10 / 1']);
  expect(screen.getByRole('link', { name: '3 to mark' })).toHaveAttribute('href', '/inbox/one?question=why');
});

it('shows a sent worksheet’s questions on its details page, and leads to the desk', async () => {
  await visit(remote, `/homework/assignment/${sendCheckIn('one', {}).assignmentId}`);
  expect(screen.getByRole('list', { name: 'Questions' })).toHaveTextContent(/Three sides\?.*3 pointsWhy\?/);
  expect(screen.getByRole('img', { name: 'Right:' }).parentElement).toHaveTextContent('Triangle');
  expect(screen.queryByRole('link', { name: 'Open in Desk' })).toBeNull();

  await visit(remote, `/homework/assignment/${sendCheckIn('two', { leo: everyone.leo }).assignmentId}`);
  expect(await screen.findAllByText('Commonest answers')).toHaveLength(3);
  expect(screen.getByRole('link', { name: 'View Hand-in' })).toHaveAttribute('href', '/inbox/two?person=leo');
});

it('does not offer to close a worksheet that is partly marked', async () => {
  sendCheckIn('one', everyone);
  workOf(school, 'one', 'leo').score = 2;
  await visit(remote, '/submissions?homework=one');
  expect(textsOf('button', card('Mia Lindqvist'))).toEqual(['Feedback']);
  expect(textsOf('button', card('Leo Fischer'))).toEqual(['Feedback', 'Return Marks']);
});

it('shows the answers of canceled work, which the desk does not have', async () => {
  sendCheckIn('one', everyone);
  workOf(school, 'one', 'leo').status = 'canceled';
  await visit(remote, '/submissions?instance=one&person=leo');
  expect(await screen.findByRole('list', { name: 'Questions' })).toHaveTextContent(/Why\?So\./);
  expect(await dialog('Hand-in from Leo Fischer')).toHaveTextContent('cannot be reviewed');
});

it('shows a person’s marks, and their answers to a scale over time', async () => {
  sendCheckIn('one', { amara: ['Square', 'Hard'] });
  sendCheckIn('two', everyone);
  workOf(school, 'two', 'amara').score = 3;
  await visitSlot(remote, 'person/main', { personId: 'amara' });
  await screen.findByRole('img', { name: /^From Hard on .* to Easy on / });
  expect(region('Marks')).toHaveTextContent('75% overall, 3 / 4');
  expect(textsOf('listitem', region('Marks'))).toEqual([
    expect.stringMatching(/^Check-in two.*Not returned3 \/ 475%$/),
    expect.stringMatching(/^Two sonnets.*8No maximum$/),
  ]);
  await user.click(screen.getByText('2 answers, as a table'));
  expect(textsOf('cell', region('Answers Over Time'))).toEqual([
    'Check-in two',
    'Easy',
    'Check-in one',
    'Hard',
  ]);
});
