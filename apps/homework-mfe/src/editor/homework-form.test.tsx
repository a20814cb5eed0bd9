import {
  addInstance,
  button,
  card,
  choose,
  click,
  dialog,
  expectNotice,
  field,
  fill,
  follow,
  fromNow,
  http,
  mockApi,
  region,
  reload,
  requests,
  school,
  screen,
  sent,
  textsOf,
  visit,
} from '@chalkpost/web-testing';
import remote from '../remote';

const createPage = '/homework/create-assignment';
const essay = { 'Homework Title': 'Essay', Instructions: 'Write 800 words.' };

it('names what is missing, and sends a checklist without its blank lines', async () => {
  await visit(remote, createPage);
  await fill({ Type: 'Checklist' });
  await click('Create Homework');
  expect(textsOf('alert')).toEqual([
    'Title is required',
    'Instructions are required',
    'Write at least one item',
  ]);
  await fill({ ...essay, 'Checklist Items': 'Plan\n\n Write ' });
  await click('Create Homework');
  await expectNotice('Homework created successfully!');
  expect(sent('POST /assignments')).toEqual([
    {
      title: 'Essay',
      instructions: 'Write 800 words.',
      type: 'checklist',
      checklist: ['Plan', 'Write'],
      attachmentIds: [],
    },
  ]);
  expect(await screen.findByRole('article', { name: 'Essay' })).toHaveTextContent('Write 800 words.');
});

it('keeps a draft over a lost answer and a reload, and sends it again under the same key', async () => {
  mockApi.use(
    http.post('/assignments', ({ response }) => response.untyped(Response.error()), { once: true }),
  );
  await visit(remote, createPage);
  await fill(essay);
  await click('Create Homework');
  expect(screen.getByRole('alert')).toHaveTextContent('could not be reached');

  await reload();
  expect(field('Instructions')).toHaveValue(essay.Instructions);
  await click('Create Homework');
  await expectNotice('Homework created successfully!');
  const keys = requests
    .filter(({ route }) => route === 'POST /assignments')
    .map(({ headers }) => headers['idempotency-key']);
  expect(keys).toEqual([expect.any(String), keys[0]]);

  await follow('Create Homework');
  expect(field('Instructions')).toHaveValue('');
});

it('keeps a draft for its own teacher, and shows it to no other', async () => {
  await visit(remote, createPage);
  await fill(essay);
  school.teacher.id = 'omar';
  await reload();
  expect(field('Instructions')).toHaveValue('');
  school.teacher.id = 'hannah';
  await reload();
  expect(field('Instructions')).toHaveValue(essay.Instructions);
});

it('discards an edit, and then saves only what has changed', async () => {
  await visit(remote, '/homework');
  await follow('Edit', card('The tomb scene'));
  await fill({ 'Homework Title': 'A false start' });
  await reload();
  await click('Discard Draft');
  expect(field('Homework Title')).toHaveValue('The tomb scene');

  await fill({ 'Homework Title': 'Act 5' });
  await click('Save Changes');
  await expectNotice('Assignment updated successfully');
  expect(sent('PATCH /assignments/tomb')).toEqual([{ title: 'Act 5' }]);
  expect(card('Act 5')).toBeVisible();
});

it('offers to correct open instances, and leaves out one with a text of its own until it is ticked', async () => {
  const own = addInstance(school, {
    id: 'own',
    assignmentId: 'dagger',
    groupId: 'drama',
    dueDate: fromNow(3),
  });
  Object.assign(own, { title: 'The dagger', correctedAt: fromNow() });
  await visit(remote, '/homework/edit-assignment/dagger');
  await fill({ 'Homework Title': 'Macbeth, Act 2' });
  await click('Save Changes');
  expect(await dialog('Correct the Open Homework Too?')).toHaveTextContent(
    'This would replace its own title:The dagger',
  );
  expect(button('Make 1 Correction')).toBeEnabled();
  await choose('checkbox', /^Drama/);
  await click('Make 2 Corrections');
  expect(region('Notices')).toHaveTextContent('2 corrections made');
  for (const id of ['own', 'dagger-sent'])
    expect(sent(`POST /instances/${id}/correct`)).toEqual([{ title: 'Macbeth, Act 2', notify: true }]);
});

it('corrects an instance only once something has changed, and not to a time that has passed', async () => {
  await visit(remote, '/homework/correct/dagger-sent');
  expect(button('Save Correction')).toBeDisabled();
  await fill({ Instructions: 'Read Scene 2.', 'Due Date': '2027-02-28' });
  expect(textsOf('alert')).toEqual(['This time has already passed']);
  await fill({ 'Due Date': '2027-03-04' });
  await choose('checkbox', 'Email them what changed');
  await click('Save Correction');
  await expectNotice(/^Homework corrected$/);
  expect(sent('POST /instances/dagger-sent/correct')).toEqual([
    { instructions: 'Read Scene 2.', dueDate: '2027-03-04', notify: false },
  ]);
  expect(region(/^Instructions/)).toHaveTextContent('Read Scene 2.');
});
