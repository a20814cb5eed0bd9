import {
  addInstance,
  address,
  button,
  choose,
  click,
  expectNotice,
  field,
  fill,
  fromNow,
  http,
  mockApi,
  problem,
  refuse,
  reload,
  school,
  screen,
  sent,
  textsOf,
  user,
  visit,
  waitFor,
} from '@chalkpost/web-testing';
import remote from '../remote';

const quick = { title: 'Spelling', instructions: 'Learn the ten words.', type: 'text', attachmentIds: [] };
const terms = { remindersEnabled: true, reminderFrequencyDays: 3 as const };

async function write(query = '') {
  await visit(remote, `/homework/send${query}`);
  await fill({ 'Homework Title': quick.title, Instructions: quick.instructions });
}

const dueOn = (group: string, day: string) =>
  choose('radio', day, screen.getByRole('radiogroup', { name: `Due day of ${group}` }));

async function writeForTwoDays() {
  school.people = school.people.filter(({ id }) => id !== 'mia');
  await write();
  await dueOn('Drama', 'Wed 3 Mar');
  await dueOn('Year 9 English', 'Fri 5 Mar');
}

function usually(choices: object) {
  const usual = {
    daysToDo: 7,
    dueTime: '23:59',
    reminderDays: 3,
    keep: true,
    groups: [],
    people: [],
    ...choices,
  };
  mockApi.use(http.get('/usual-choices', ({ response }) => response(200).json(usual)));
}

it('asks for what is missing, and sends once for a double click', async () => {
  await visit(remote, '/homework/send');
  expect(await screen.findByLabelText('Homework Title')).toHaveFocus();
  await click('Send');
  expect(textsOf('alert')).toEqual(['Title is required', 'Instructions are required']);
  await fill({ 'Homework Title': quick.title, Instructions: quick.instructions });
  await click('Send');
  expect(textsOf('alert')).toEqual(['Choose who gets it.']);
  await choose('checkbox', 'Drama');
  await user.dblClick(button('Send to 3 students'));
  await expectNotice('“Spelling” is on its way to Drama');
  expect(sent('POST /instances')).toEqual([
    { quick, keep: true, groupIds: ['drama'], dueDate: '2027-03-08', ...terms },
  ]);
});

it('ticks the only match by Enter, and sends by Ctrl+Enter after the focus has left the form', async () => {
  await write();
  await fill({ 'Search groups and people': 'dram' });
  await waitFor(() => expect(screen.queryByRole('checkbox', { name: 'Year 9 English' })).toBeNull());
  await user.keyboard('{Enter}');
  await waitFor(() => expect(button('Send to 3 students')).not.toHaveAttribute('aria-disabled'));
  await user.click(document.body);
  await user.keyboard('{Control>}{Enter}{/Control}');
  await expectNotice('“Spelling” is on its way to Drama');
});

it('starts at the instructions of a copy that needs the whole editor', async () => {
  const { id } = addInstance(school, {
    quick: { ...quick, type: 'checklist' },
    personId: 'leo',
    dueDate: fromNow(7),
    ...terms,
  });
  await visit(remote, `/homework/send?again=${id}`);
  await screen.findByLabelText('Type');
  expect(field('Instructions')).toHaveFocus();
});

it('keeps the text as a draft, and the recipients only over a reload', async () => {
  await write();
  await choose('checkbox', 'Drama');
  await reload();
  expect(button('Send to 3 students')).toBeVisible();
  await visit(remote, '/homework/send');
  expect(field('Homework Title')).toHaveValue('Spelling');
  expect(button('Send')).toBeVisible();
});

it('follows the usual choices, but never to a time that has passed', async () => {
  const drama = { id: 'drama', name: 'Drama', memberCount: 3, weekday: 4, weeksLater: 1 };
  usually({ daysToDo: 0, dueTime: '06:00', reminderDays: 0, keep: false, groups: [drama] });
  await write('?group=drama&person=leo');
  await click('Send to 4 students');
  expect(sent('POST /instances')).toEqual([
    { quick, keep: false, groupIds: ['drama'], dueDate: '2027-03-11T06:00', remindersEnabled: false },
    {
      assignmentId: school.homework[0]?.id,
      personIds: ['leo'],
      dueDate: '2027-03-02T06:00',
      remindersEnabled: false,
    },
  ]);
});

it('says which group was refused, and retries only that one, with the stored homework', async () => {
  let isFull = true;
  mockApi.use(
    http.untyped.post('*/instances', async ({ request }) =>
      isFull && (await request.clone().text()).includes('year-9') ? problem(409, 'No room.') : undefined,
    ),
  );
  await writeForTwoDays();
  await click('Send to 4 students');
  expect(textsOf('alert')).toEqual(['Not sent to Year 9 English. No room.']);
  expect(textsOf('status').join()).toContain('“Spelling” is on its way to Drama');
  isFull = false;
  await click('Send to 2 students');
  await expectNotice('is on its way to Year 9 English');
  const [kept, ...copies] = school.homework.filter(({ title }) => title === 'Spelling');
  expect(copies).toEqual([]);
  expect(school.instances.filter(({ assignmentId }) => assignmentId === kept?.id)).toMatchObject([
    { groupIds: ['year-9'], dueDate: expect.stringMatching(/^2027-03-05/) },
    { groupIds: ['drama'], dueDate: expect.stringMatching(/^2027-03-03/) },
  ]);
});

it('leaves the form as it was when everything is refused', async () => {
  mockApi.use(refuse('post', '/instances', 402, 'Your plan allows 10 assignments a month.'));
  await writeForTwoDays();
  await click('Send to 4 students');
  expect(textsOf('alert').join()).toContain('Not sent to Drama and Year 9 English. Your plan allows');
  expect(button('Upgrade')).toBeVisible();
  expect(field('Homework Title')).toHaveValue('Spelling');
});

it('sends a pupil of two classes a second copy only once that is accepted', async () => {
  await write('?group=drama&group=year-9&person=tom');
  expect(textsOf('status').join()).toContain('Tom Reid gets it once, with a chosen group.');
  await dueOn('Drama', 'Wed 3 Mar');
  await click('Send to 5 students');
  expect(textsOf('status').join()).toContain('Mia Lindqvist is in groups with different due days');
  expect(sent('POST /instances')).toEqual([]);
  await choose('checkbox', 'Send it to them more than once');
  await click('Send to 5 students');
  expect(sent('POST /instances')).toMatchObject([{ groupIds: ['drama'] }, { groupIds: ['year-9'] }]);
});

it('makes one sending of classes with the same day, and refuses a day before it is sent', async () => {
  await visit(remote, '/homework/send?homework=tomb&group=year-9');
  await click('Another due date for Drama');
  await fill({ 'Due date of Drama': '2027-02-20' });
  await click('Send to 5 students');
  expect(textsOf('alert')).toContain('Drama: It cannot be due before it is sent');
  await dueOn('Drama', 'Mon 8 Mar');
  await click('Send to 5 students');
  expect(sent('POST /instances')).toEqual([
    { assignmentId: 'tomb', groupIds: ['drama', 'year-9'], dueDate: '2027-03-08', ...terms },
  ]);
});

it('starts from a pupil’s last homework without losing what was typed', async () => {
  addInstance(school, {
    quick: { title: 'Scales', instructions: 'C major.' },
    personId: 'noor',
    dueDate: fromNow(1),
  });
  await write();
  await click('Start from last: Scales, for Noor Haddad');
  expect(field('Instructions')).toHaveValue('C major.');
  expect(screen.getByRole('checkbox', { name: 'Keep in my library' })).not.toBeChecked();
  expect(button('Send to Noor Haddad')).toBeVisible();
  await click('Write New');
  expect(field('Homework Title')).toHaveValue('Spelling');
});

it('shows the whole editor for a copy of a checklist', async () => {
  await visit(remote, '/homework/send?again=lines-scheduled&person=leo');
  await fill({ 'Checklist Items': 'Act 3' });
  await click('Send to Leo Fischer');
  expect(sent('POST /instances')).toMatchObject([
    { quick: { type: 'checklist', checklist: ['Act 3'] }, keep: false },
  ]);
});

it('takes what is typed into the whole editor, and keeps both as one draft', async () => {
  await write('?person=leo');
  await click('Files and Questions');
  await fill({ Type: 'Checklist' });
  await click('Send to Leo Fischer');
  expect(textsOf('alert')).toEqual(['Write at least one item']);
  await fill({ 'Checklist Items': 'Read' });
  await reload();
  await click('Send to Leo Fischer');
  expect(sent('POST /instances')).toMatchObject([
    { quick: { ...quick, type: 'checklist', checklist: ['Read'] } },
  ]);
  await visit(remote, '/homework/send');
  expect(field('Homework Title')).toHaveValue('');
});

it('discards a draft that needs the whole editor', async () => {
  await write();
  await click('Files and Questions');
  await fill({ Type: 'File upload' });
  await reload();
  await click('Discard Draft');
  expect([field('Homework Title'), field('Type')]).toMatchObject([{ value: '' }, { value: 'text' }]);
});

it('stores new homework once for a weekly repeat', async () => {
  await write('?group=drama&person=leo');
  await click(/^Send now · Due Mon 8 Mar, 23:59/);
  await choose('radio', 'Weekly');
  await click('Schedule for 4 students');
  const assignmentId = school.homework[0]?.id;
  expect(sent('POST /assignments')).toEqual([quick]);
  expect(sent('POST /repeats')).toMatchObject([
    { assignmentId, groupIds: ['drama'], weekdays: [2] },
    { assignmentId, personId: 'leo', weekdays: [2] },
  ]);
});

it('starts a plan, and leads to its run', async () => {
  await visit(remote, '/homework/send?plan=romeo&person=leo');
  await click('Start plan for Leo Fischer');
  await expectNotice('“Romeo and Juliet” is assigned to Leo Fischer');
  expect(address()).toMatch(/^\/homework\/runs\/./);
});
