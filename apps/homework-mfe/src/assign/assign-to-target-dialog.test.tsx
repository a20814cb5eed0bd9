import {
  button,
  choose,
  click,
  dialog,
  expectNotice,
  field,
  fill,
  http,
  mockApi,
  refuse,
  school,
  screen,
  sent,
  textsOf,
  user,
  visit,
  visitDialog,
} from '@chalkpost/web-testing';
import { jest } from '@jest/globals';
import remote from '../remote';

async function writeQuick(input: { groupId: string } | { personId: string } = { groupId: 'year-9' }) {
  await visitDialog(remote, 'homework/assign', input);
  await click(/^Send Quick Homework/);
  expect(button('Send Homework')).toBeDisabled();
  await fill({ 'Homework Title': 'Spelling list', Instructions: 'Learn the ten words.' });
}

async function chooseExisting() {
  await visitDialog(remote, 'homework/assign', { groupId: 'year-9' });
  await click(/^Assign Existing Homework/);
  await choose('radio', /^Two sonnets/);
}

it('sends quick homework to one person once, for a double click', async () => {
  await writeQuick({ personId: 'amara' });
  expect(await dialog()).toHaveTextContent('For Amara Okafor');
  await user.dblClick(button('Send Homework'));
  await expectNotice('Assignment queued for Amara Okafor for immediate delivery');
  expect(sent('POST /instances')).toEqual([
    {
      quick: {
        title: 'Spelling list',
        instructions: 'Learn the ten words.',
        type: 'text',
        attachmentIds: [],
      },
      personId: 'amara',
      dueDate: '2027-03-08',
      remindersEnabled: true,
      reminderFrequencyDays: 3,
    },
  ]);
});

it('sends quick homework for tomorrow at 09:00, unless that is changed', async () => {
  await writeQuick();
  await choose('radio', 'Tomorrow');
  expect(field('Send Time')).toHaveValue('09:00');
  await fill({ 'Send Time': '07:45' });
  await click('Schedule Homework');
  await expectNotice('Assignment scheduled for Year 9 English (3 students) for 2 Mar 2027, 07:45');
  expect(sent('POST /instances')).toMatchObject([
    { scheduledSendDate: '2027-03-02T07:45', dueDate: '2027-03-09' },
  ]);
});

it('moves the due date with the send date until it is set, and checks both in the teacher’s zone', async () => {
  school.teacher.timeZone = 'Asia/Tokyo';
  await chooseExisting();
  await choose('radio', 'Schedule');
  expect(textsOf('alert')).toEqual(['Please select a send date']);
  await fill({ 'Send Date': '2027-03-01', 'Send Time': '16:30' });
  expect(textsOf('alert')).toEqual(['This time has already passed']);
  await fill({ 'Send Date': '2027-03-21' });
  expect(field('Due Date')).toHaveValue('2027-03-28');
  await fill({ 'Due Date': '2027-03-26', 'Send Date': '2027-03-27' });
  expect(textsOf('alert')).toEqual(['It cannot be due before it is sent']);
  await fill({ 'Send Date': '2027-03-21', Reminders: 'Disabled' });
  await click('Schedule Homework');
  expect(sent('POST /instances')).toEqual([
    {
      assignmentId: 'sonnets',
      groupId: 'year-9',
      scheduledSendDate: '2027-03-21T16:30',
      dueDate: '2027-03-26',
      remindersEnabled: false,
    },
  ]);

  await visit(remote, '/homework/assignment/sonnets');
  expect(screen.getByText('Scheduled to Send')).toBeVisible();
  expect(screen.getByText('To be sent 21 Mar 2027, 16:30')).toBeVisible();
});

it('offers no reminders where there is nothing to hand in', async () => {
  await writeQuick();
  await fill({ Type: 'Nothing to hand in' });
  expect(screen.queryByLabelText('Reminders')).toBeNull();
});

it('says when the email can have no link', async () => {
  school.installation.studentLinks = false;
  await writeQuick();
  expect(await dialog()).toHaveTextContent('the email will have no link to hand in');
});

it('sends nothing to a group without members', async () => {
  school.people = [];
  await writeQuick({ groupId: 'drama' });
  expect(await dialog()).toHaveTextContent('The group "Drama" has no members.');
  expect(button('Send Homework')).toBeDisabled();
});

it('names those who would get the homework a second time', async () => {
  const names = ['Amara Okafor', 'Leo Fischer'];
  mockApi.use(
    http.get('/already-assigned', ({ response }) => response(200).json({ count: 3, openCount: 1, names })),
  );
  await chooseExisting();
  expect(await dialog()).toHaveTextContent(
    'Amara Okafor, Leo Fischer and 1 other have already been assigned this homework. It is still open or scheduled for 1 student.',
  );
});

it('opens the plan picker over a refused form, which stays as it was', async () => {
  mockApi.use(refuse('post', '/instances', 402, 'Your plan allows 10 assignments a month.'));
  await writeQuick();
  await click('Send Homework');
  await expectNotice('Failed to create and send assignment');
  expect(screen.getByRole('alert')).toHaveTextContent('Your plan allows 10 assignments a month.');
  await click('Upgrade');
  expect(await dialog('billing/upgrade')).toBeVisible();
  expect(field('Homework Title')).toHaveValue('Spelling list');
});

it('puts the day first in an American browser too, in the notice as on the page', async () => {
  jest.spyOn(navigator, 'languages', 'get').mockReturnValue(['en-US']);
  await visit(remote, '/homework/assignment/lines?action=reschedule&of=lines-scheduled');
  await fill({ 'Send Date': '2099-03-02', 'Send Time': '16:30' });
  await click('Reschedule');
  await expectNotice('for 2 Mar 2099, 16:30');
  expect(screen.getByText(/^To be sent 2 Mar 2099/)).toBeVisible();
});
