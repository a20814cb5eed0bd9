import {
  addHomework,
  button,
  card,
  choose,
  click,
  dialog,
  expectNotice,
  field,
  fill,
  http,
  mockApi,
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
} from '@chalkpost/web-testing';
import remote from '../../remote';

const id = expect.any(String);
const numbered = (count: number) =>
  Array.from({ length: count }, (_, n) => ({
    id: `q${n + 1}`,
    kind: 'long' as const,
    prompt: `Why ${n + 1}?`,
  }));

async function startWorksheet() {
  await visit(remote, '/homework/create-assignment');
  await fill({ 'Homework Title': 'Planets', Instructions: 'Answer all.', Type: 'Worksheet' });
  await screen.findByRole('region', { name: 'Questions' });
}

async function editWorksheet(count: number) {
  const questions = numbered(count);
  addHomework(school, {
    id: 'sheet',
    title: 'Planets',
    instructions: 'Answer.',
    type: 'worksheet',
    questions,
  });
  await visit(remote, '/homework/edit-assignment/sheet');
  await screen.findByText(`Why ${count}?`, { selector: 'p' });
}

async function add(kind: string, fields: Record<string, string>) {
  await click('Add Question');
  await fill({ 'Answered With': kind });
  await fill(fields);
}

it('sends each kind of question with only its own fields, after a reload', async () => {
  await startWorksheet();
  await add('Single choice', { Question: 'Largest?', 'Option 1': 'Mars', 'Option 2': ' Jupiter ' });
  await choose('checkbox', 'Option 2 is right');
  await user.type(field('Option 2'), '{Enter}');
  expect(field('Option 3')).toHaveFocus();
  await add('Number', {
    Question: 'Pi?',
    Points: '2,5',
    'Accepted Answers': '3.14\n\n22/7',
    Tolerance: '0,01',
  });
  await add('Short text', { Question: 'How sure?', 'Accepted Answers': 'Very', 'Answered With': 'Scale' });
  await fill({ Steps: 'Not\nVery' });
  await reload();
  expect(await screen.findByText('3 questions, 3.5 points')).toBeVisible();
  await click('Create Homework');
  await expectNotice('Homework created successfully!');
  expect(sent('POST /assignments')).toEqual([
    expect.objectContaining({
      questions: [
        {
          id,
          kind: 'choice',
          prompt: 'Largest?',
          points: 1,
          options: ['Mars', 'Jupiter'],
          accepted: ['Jupiter'],
        },
        { id, kind: 'number', prompt: 'Pi?', points: 2.5, accepted: ['3.14', '22/7'], tolerance: 0.01 },
        { id, kind: 'scale', prompt: 'How sure?', points: 0, options: ['Not', 'Very'] },
      ],
    }),
  ]);
  await waitFor(() => expect(card('Planets')).toHaveTextContent('Worksheet3 questionsOut of 3.5'));
});

it('puts a removed option back with its tick', async () => {
  await startWorksheet();
  await add('Single choice', { Question: 'Largest?', 'Option 1': 'Jupiter', 'Option 2': 'Mars' });
  await choose('checkbox', 'Option 1 is right');
  await click('Add Option');
  await click('Remove option 1');
  expect(screen.getByText('Removed: Jupiter')).toBeVisible();
  await click('Undo');
  expect(field('Option 1')).toHaveValue('Jupiter');
  expect(field('Option 1 is right')).toBeChecked();
});

it('names each question that is wrong, and goes to the first', async () => {
  await startWorksheet();
  await click('Create Homework');
  expect(textsOf('alert')).toEqual(['Add at least one question']);
  await add('Multiple choice', { Question: 'Moons?', 'Option 1': 'Io', 'Option 2': 'Io' });
  await add('Long text', { Question: 'Why?', Points: 'two' });
  await click('Create Homework');
  expect(textsOf('alert')).toEqual(['Question 1 has "Io" twice']);
  expect(field('Option 1')).toHaveFocus();
  expect(region('Questions')).toHaveTextContent('Question 2 needs points from 0 to 1,000');
  expect(sent('POST /assignments')).toEqual([]);

  await fill({ Type: 'Text' });
  await click('Create Homework');
  expect(sent('POST /assignments')).toEqual([expect.not.objectContaining({ questions: expect.anything() })]);
});

it('keeps each id when questions are moved, duplicated, removed and brought back', async () => {
  await editWorksheet(3);
  await click(/^1\. Why 1/);
  await user.keyboard('{Alt>}{ArrowDown}{ArrowDown}{ArrowDown}{/Alt}');
  expect(button(/^3\. Why 1/)).toHaveFocus();
  await click('Duplicate question 3');
  expect(field('Question')).toHaveFocus();
  await fill({ 'Position of question 4': '1 of 4' });
  await click(/^2\. Why 2/);
  await click('Remove question 2');
  expect(button('Undo')).toHaveFocus();
  await click(/^2\. Why 3/);
  await click('Remove question 2');
  await click('Undo');
  await click('Undo');
  await click('Save Changes');
  const copy = { id: expect.not.stringMatching(/^q\d$/), prompt: 'Why 1?' };
  expect(sent('PATCH /assignments/sheet')).toMatchObject([
    { questions: [copy, { id: 'q2' }, { id: 'q3' }, { id: 'q1' }] },
  ]);
});

it('has only the changed question of a hundred rendered again, and takes no more', async () => {
  await editWorksheet(100);
  await user.click(screen.getByText('Why 7?', { selector: 'span' }));
  await fill({ Question: 'How?' });
  await screen.findByText('How?', { selector: 'p' });
  expect(sent('POST /questions/preview')).toMatchObject([
    { questions: { length: 100 } },
    { questions: [{ prompt: 'How?' }] },
  ]);
  expect(screen.getByText('Add Question')).toBeDisabled();
});

it('shows what a pasted list gives and skips, before it adds the questions', async () => {
  const skipped = [{ number: 2, reason: 'Matching questions cannot be imported' }];
  const report = { title: 'Quiz', instructions: 'No calculators.', notes: [], skipped };
  const questions = numbered(2).map((question) => ({ ...question, points: 2 }));
  mockApi.use(
    http.post('/assignments/import', ({ response }) => response(200).json({ ...report, questions })),
  );
  await editWorksheet(1);
  await click('Paste a List');
  const pasting = await dialog('Paste a List');
  await fill({ 'Numbered Questions': '1. Why 1?' });
  expect(await within(pasting).findByRole('list', { name: 'Skipped' })).toHaveTextContent(
    'Question 2 is skipped. Matching questions cannot be imported',
  );
  await click('Add 2 Questions');
  expect(region('Questions')).toHaveTextContent('3 questions, 5 points');
  expect(field('Homework Title')).toHaveValue('Planets');
  expect(field('Instructions')).toHaveValue('Answer.\n\nNo calculators.');
  expect(requests.find(({ route }) => route === 'POST /assignments/import')?.query).toEqual({
    dryRun: 'true',
  });
});

it('keeps the changes of both tabs, each to its own question', async () => {
  await editWorksheet(2);
  await click(/^1\. Why 1/);
  await fill({ Question: 'Mine' });
  Object.assign(school.homework[0]?.questions[1] ?? {}, { prompt: 'Theirs' });
  await click('Save Changes');
  await click('Keep Both');
  await click('Save Changes');
  expect(sent('PATCH /assignments/sheet')).toMatchObject([
    {
      questions: [
        { id: 'q1', prompt: 'Mine' },
        { id: 'q2', prompt: 'Theirs' },
      ],
    },
  ]);
});
