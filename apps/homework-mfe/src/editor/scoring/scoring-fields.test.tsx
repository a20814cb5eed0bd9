import {
  addHomework,
  choose,
  click,
  dialog,
  expectNotice,
  field,
  fill,
  school,
  screen,
  sent,
  textsOf,
  user,
  visit,
} from '@chalkpost/web-testing';
import remote from '../../remote';

const essay = { 'Homework Title': 'Essay', Instructions: 'Write 800 words.' };
const items = [{ text: 'No conclusion', points: -1.5 }];

it('checks the maximum and the rubric, and sends them with the hold', async () => {
  await visit(remote, '/homework/create-assignment');
  await click('Set Up Marking');
  await fill({ ...essay, Maximum: '0' });
  await click('Add Rubric Item');
  await click('Create Homework');
  expect(textsOf('alert')).toEqual([
    'The maximum must be a number above 0, and at most 1,000',
    'Rubric item 1 needs its text',
  ]);
  await fill({ Maximum: '20', 'Rubric item 1': 'No conclusion', 'Points of rubric item 1': '−1,5' });
  await user.keyboard('{Enter}');
  await choose('checkbox', 'Hold marks until I release them');
  await click('Create Homework');
  expect(sent('POST /assignments')).toMatchObject([{ maxScore: 20, rubric: items, holdMarks: true }]);
});

it('clears the maximum, and sends nothing else', async () => {
  addHomework(school, { id: 'essay', title: 'Essay', instructions: 'Write.', maxScore: 20, rubric: items });
  await visit(remote, '/homework/edit-assignment/essay');
  await fill({ Maximum: '' });
  await click('Save Changes');
  expect(sent('PATCH /assignments/essay')).toEqual([{ maxScore: null }]);
});

it('puts removed items back where they were', async () => {
  const rubric = ['Thesis', 'Evidence', 'Style'].map((text, points) => ({ text, points }));
  addHomework(school, { id: 'essay', title: 'Essay', instructions: 'Write.', rubric });
  await visit(remote, '/homework/edit-assignment/essay');
  await screen.findByLabelText('Rubric item 3');
  await click('Remove rubric item 2');
  await click('Remove rubric item 1');
  await click('Undo');
  await click('Undo');
  expect(field('Rubric item 2')).toHaveFocus();
  for (const [at, { text }] of rubric.entries()) expect(field(`Rubric item ${at + 1}`)).toHaveValue(text);
  expect(screen.queryByText(/^Removed/)).toBeNull();
});

it('saves a rubric without saving the homework', async () => {
  addHomework(school, { id: 'essay', title: 'Essay', instructions: 'Write.', rubric: items });
  await visit(remote, '/homework/edit-assignment/essay');
  await click('Save for Reuse');
  await fill({ 'Rubric Name': 'Essays' }, await dialog('Save Rubric'));
  await click('Save Rubric');
  await expectNotice('Rubric saved');
  expect(sent('POST /rubrics')).toEqual([{ name: 'Essays', items }]);
  expect(sent('PATCH /assignments/essay')).toEqual([]);
});

it('brings back a deleted rubric, and adds its items only once', async () => {
  school.rubrics.push({ id: 'essays', name: 'Essays', items });
  await visit(remote, '/homework/create-assignment');
  await click('Set Up Marking');
  await click('Saved Rubrics');
  await click('Delete Essays');
  await click('Undo');
  await click('Use Essays');
  await click('Saved Rubrics');
  await click('Use Essays');
  expect(field('Points of rubric item 1')).toHaveValue('-1.5');
  expect(screen.queryByLabelText('Rubric item 2')).toBeNull();
});

it('asks about a rubric item whose question has been removed', async () => {
  addHomework(school, {
    id: 'sheet',
    title: 'Planets',
    instructions: 'Answer.',
    type: 'worksheet',
    questions: ['why', 'how'].map((id) => ({ id, kind: 'long', prompt: id })),
    rubric: [{ text: 'Names a cause', points: 1, questionId: 'why' }],
  });
  await visit(remote, '/homework/edit-assignment/sheet');
  await click(/^1\. why/);
  await click('Remove question 1');
  await click('Save Changes');
  expect(textsOf('alert')).toEqual(['Rubric item 1 is for a question that has been removed']);
});
