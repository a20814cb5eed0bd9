import {
  addPerson,
  address,
  addInstance,
  choose,
  chooseFromMenu,
  click,
  dialog,
  expectNotice,
  field,
  fill,
  fromNow,
  goBack,
  http,
  mockApi,
  problem,
  region,
  reload,
  school,
  screen,
  sent,
  textsOf,
  visit,
  within,
  workOf,
} from '@chalkpost/web-testing';
import remote from '../remote';

const dagger = '/homework/assignment/dagger';
const instanceMenu = 'Options for the homework for Year 9 English';
const refused = {
  status: 'pending',
  delivery: 'failed',
  deliveryFault: 'recipient',
  deliveryDetail: '550 No such user',
} as const;

const recipients = () => within(screen.getByRole('list', { name: 'Recipients' })).getAllByRole('listitem');
const recipient = (name: string) => recipients().find((row) => row.textContent.includes(name));

it('says so when homework has not been sent', async () => {
  school.runs = [];
  await visit(remote, '/homework/assignment/tomb');
  expect(screen.getByRole('main')).toHaveTextContent(
    /Not sent yet.*how you would stage.*No communication activities yet/,
  );
});

it('reschedules an instance with its due date, and then sends it at once', async () => {
  await visit(remote, '/homework/assignment/lines');
  await click('Reschedule');
  await fill({ 'Send Date': '2027-03-04', 'Send Time': '14:15' });
  expect(field('Due Date')).toHaveValue('2027-03-11');
  await click('Reschedule');
  await expectNotice('Assignment scheduled for Drama');
  expect(screen.getByText('To be sent 4 Mar 2027, 14:15')).toBeVisible();

  await click('Send Now');
  await click('Send Now', await dialog('Send Now'));
  await expectNotice('Assignment queued for Drama for immediate delivery');
  expect(sent('PATCH /instances/lines-scheduled')).toEqual([
    { scheduledSendDate: '2027-03-04T14:15', dueDate: '2027-03-11' },
    { scheduledSendDate: null },
  ]);
});

it('shows why mail was refused, narrows a long list to it, and resends', async () => {
  for (let number = 1; number <= 8; number++)
    addPerson(school, { fullName: `Zoe ${number}`, email: `zoe${number}@example.org`, groupIds: ['year-9'] });
  addInstance(school, { id: 'long', assignmentId: 'dagger', groupId: 'year-9', dueDate: fromNow(7) });
  Object.assign(workOf(school, 'long', 'leo'), refused);
  await visit(remote, dagger);
  expect(recipient('Leo')).toHaveTextContent(
    /This address was refused\. Reason: 550 No such user.*Not delivered/,
  );
  expect(region('Communication Log')).toHaveTextContent('and 8 others');

  await choose('checkbox', 'Show only those it has not reached');
  expect(address()).toBe(`${dagger}?unreached=long`);
  await reload();
  expect(field('Show only those it has not reached')).toBeChecked();
  expect(recipients()).toEqual([recipient('Leo')]);
  await goBack();
  expect(recipients()).toHaveLength(11);

  await chooseFromMenu('Options for Leo Fischer', 'Resend');
  expect(sent('POST /instances/long/recipients/leo/resend')).toHaveLength(1);
  expect(recipient('Leo')).toHaveTextContent('Sent');
});

it('says that nobody is reminded who has unsubscribed, and offers no links where none opens', async () => {
  school.installation.studentLinks = false;
  Object.assign(workOf(school, 'dagger-sent', 'leo'), {
    delivery: 'unsubscribed',
    noMailReason: 'unsubscribed',
  });
  await visit(remote, dagger);
  expect(recipient('Leo')).toHaveTextContent('Unsubscribed');
  await click('Remind those who have not handed in (1)');
  expect(await dialog()).toHaveTextContent('A reminder goes to Mia Lindqvist now.Left out: Leo Fischer.');
  await goBack();
  await click('Options for Leo Fischer');
  expect(textsOf('menuitem')).toEqual([
    'Extend Due Date',
    'Mark Done',
    'Feedback on Paper Work',
    'Cancel Homework',
  ]);

  workOf(school, 'dagger-sent', 'mia').status = 'done';
  await visit(remote, `${dagger}?action=remind&of=dagger-sent`);
  expect(await dialog()).toHaveTextContent('Left out: Leo Fischer.');
  expect(textsOf('button')).not.toContain('Send Reminder');
});

it('extends for one in a dialog that outlives a reload, and then for all', async () => {
  await visit(remote, dagger);
  await chooseFromMenu('Options for Mia Lindqvist', 'Extend Due Date');
  expect(field('Due Date')).toHaveValue('2027-03-06');
  await reload();
  await fill({ 'Due Date': '2027-03-04' });
  expect(textsOf('alert')).toEqual(['It must be later than the present due time']);
  await click('+3 days');
  await click('Extend');
  await expectNotice('Extended for Mia Lindqvist');
  expect(sent('POST /instances/dagger-sent/recipients/mia/extend')).toEqual([{ dueDate: '2027-03-08' }]);
  expect(recipient('Mia')).toHaveTextContent('Due 8 Mar 2027, 23:59');

  await chooseFromMenu(instanceMenu, 'Extend Due Date');
  await click('Extend');
  await expectNotice('Extended for Year 9 English');
  expect(sent('POST /instances/dagger-sent/extend')).toEqual([{ dueDate: '2027-03-06' }]);
  expect(region('Communication Log')).toHaveTextContent('New due date');
});

it('names whom it mails again', async () => {
  await visit(remote, dagger);
  await chooseFromMenu(instanceMenu, 'Resend to All');
  expect(await dialog('Resend to All')).toHaveTextContent('emailed again to Leo Fischer and Mia Lindqvist.');
  await click('Resend');
  await expectNotice('Sending again to 2 students');
  expect(sent('POST /instances/dagger-sent/resend')).toHaveLength(1);
});

it('gives feedback on paper work, ticks off the rest, and takes a tick back', async () => {
  await visit(remote, dagger);
  await chooseFromMenu('Options for Leo Fischer', 'Feedback on Paper Work');
  await fill({ Feedback: 'Neat and complete.', Score: '7,5' });
  await click('Send Feedback');
  await expectNotice('Feedback saved for Leo Fischer');
  expect(sent('POST /instances/dagger-sent/recipients/leo/review')).toEqual([
    { feedback: 'Neat and complete.', score: 7.5, onPaper: true, reviewedAt: null },
  ]);
  expect(recipient('Leo')).toHaveTextContent('Score 7.5');

  await chooseFromMenu(instanceMenu, 'Mark All Done');
  await click('Mark Done');
  await expectNotice('Marked as done for 1 student');
  expect(screen.getByText('3 of 3')).toBeVisible();
  await chooseFromMenu('Options for Mia Lindqvist', 'Reopen');
  await expectNotice('Reopened for Mia Lindqvist');
  expect(screen.getByText('2 of 3')).toBeVisible();
});

it('cancels a whole instance, and tells nobody unless asked', async () => {
  await visit(remote, dagger);
  await chooseFromMenu(instanceMenu, 'Cancel Homework');
  await click('Cancel Homework');
  await expectNotice('The assignment has been canceled successfully');
  expect(sent('POST /instances/dagger-sent/cancel')).toEqual([{ notify: false }]);
  expect(recipient('Mia')).toHaveTextContent('Canceled');
});

it.each([
  ['send-now&of=lines-scheduled', 'Send Now'],
  ['reschedule&of=lines-scheduled', 'Reschedule'],
  ['remind&of=dagger-sent', 'Send Reminder'],
  ['extend&of=dagger-sent', 'Extend'],
  ['tick-off&of=dagger-sent', 'Mark Done'],
  ['cancel&of=dagger-sent', 'Cancel Homework'],
  ['replace-links&of=dagger-sent&for=amara', 'Replace Links'],
  ['resend&of=dagger-sent', 'Resend'],
  ['resend-undelivered&of=romeo-run-0', 'Resend'],
])(
  'keeps the dialog for %s open on a failure, names that, and works on the next try',
  async (action, submit) => {
    let failing = true;
    mockApi.use(
      http.untyped.all('*', ({ request }) =>
        failing && request.method !== 'GET' ? problem(429, 'Too fast') : undefined,
      ),
    );
    await visit(remote, `/homework/assignment/tomb?action=${action}`);
    const open = await dialog();
    await click(submit, open);
    expect(textsOf('alert', open)).toEqual(['Too fast']);
    failing = false;
    await click(submit, open);
    expect(open).not.toBeInTheDocument();
  },
);

it('asks to resend only what did not arrive', async () => {
  await visit(remote, '/homework/assignment/balcony?action=resend-undelivered&of=romeo-run-0');
  expect(await dialog()).toHaveTextContent('emailed again to Tom Reid.');
  await click('Resend');
  expect(sent('POST /instances/romeo-run-0/resend')).toEqual([{ onlyUndelivered: true }]);
});
