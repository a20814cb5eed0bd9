import {
  addHomework,
  addInstance,
  button,
  click,
  dialog,
  expectNotice,
  fill,
  fromNow,
  school,
  screen,
  sent,
  visit,
} from '@chalkpost/web-testing';
import remote from '../remote';

const units = { id: 'units', text: 'No units', points: -1 };

/** While it was being marked, "Lutetia" was accepted and a rubric item was added. */
beforeEach(() => {
  addHomework(school, {
    id: 'sheet',
    title: 'France',
    instructions: 'Answer.',
    type: 'worksheet',
    questions: [{ id: 'capital', kind: 'short', prompt: 'Capital?', accepted: ['Lyon'] }],
  });
  const instance = addInstance(school, {
    id: 'sent',
    assignmentId: 'sheet',
    groupId: 'drama',
    dueDate: fromNow(3),
  });
  instance.questions = instance.questions.map((question) => ({ ...question, accepted: ['Lyon', 'Lutetia'] }));
  instance.rubric = [units];
});

it('passes on a new key, and keeps what was accepted and added while marking', async () => {
  await visit(remote, '/homework/edit-assignment/sheet');
  await click(/^1\. Capital/);
  await click('Set Up Marking');
  await click('Add Rubric Item');
  await fill({ 'Accepted Answers': 'Paris', 'Rubric item 1': 'Neat' });
  await click('Save Changes');
  expect(await dialog('Correct the Open Homework Too?')).toHaveTextContent(
    /Keeps its own changes to the questions and rubric.*marks everyone again/,
  );
  await click('Make 1 Correction');
  expect(sent('POST /instances/sent/correct')).toMatchObject([
    { questions: [{ id: 'capital', accepted: ['Lutetia', 'Paris'] }], rubric: [{ text: 'Neat' }, units] },
  ]);
});

it('shows an accepted answer that a correction would lose, and leaves that homework unticked', async () => {
  await visit(remote, '/homework/edit-assignment/sheet');
  await click(/^1\. Capital/);
  await fill({ 'Answered With': 'Long text' });
  await click('Save Changes');
  expect(await dialog('Correct the Open Homework Too?')).toHaveTextContent(
    'This would replace its own questions:Capital? (1 point) Right: Lyon; Lutetia',
  );
  expect(button('Make 0 Corrections')).toBeDisabled();
});

it('lists what the reusable text lacks, and puts it back', async () => {
  Object.assign(school.homework[0] ?? {}, { title: 'La France' });
  await visit(remote, '/homework/correct/sent');
  await click('Use the Reusable Text');
  expect(await screen.findByText(/^Saving removes/)).toHaveTextContent(
    'Question 1 accepts "Lutetia" Rubric item: No units (-1 point)',
  );
  expect(screen.getByText(/marks everyone again/)).toBeVisible();
  await click('Keep These');
  await click('Save Correction');
  expect(sent('POST /instances/sent/correct')).toEqual([{ title: 'La France', notify: true }]);
});

it('offers and claims no email when only a key changes', async () => {
  await visit(remote, '/homework/correct/sent');
  await click(/^1\. Capital/);
  await fill({ 'Accepted Answers': 'Paris' });
  expect(screen.queryByLabelText('Email them what changed')).toBeNull();
  await click('Save Correction');
  await expectNotice(/^Homework corrected$/);
});
