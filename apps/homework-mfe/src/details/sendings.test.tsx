import {
  addInstance,
  addPerson,
  address,
  chooseFromMenu,
  click,
  dialog,
  expectNotice,
  fromNow,
  region,
  school,
  screen,
  sent,
  visit,
  within,
} from '@chalkpost/web-testing';
import remote from '../remote';

const page = '/homework/assignment/dagger';
const send = (id, terms) =>
  addInstance(school, { id, assignmentId: 'dagger', dueDate: fromNow(7), ...terms });

function sendToBoth() {
  school.groups.push({ ...school.groups[0], id: 'choir', name: 'Choir' });
  school.people.find(({ id }) => id === 'mia')?.groupIds.push('choir');
  addPerson(school, { id: 'zoe', fullName: 'Zoe Park', email: 'zoe@example.org', groupIds: ['choir'] });
  send('both', { groupIds: ['year-9', 'choir'] });
}

it('shows each class apart, and reminds and extends for one of them', async () => {
  sendToBoth();
  await visit(remote, page);
  expect(region('Year 9 English')).toHaveTextContent('0 of 3');
  expect(region('Choir')).toHaveTextContent(/0 of 2.*Mia Lindqvist.*Also in Year 9 English.*Zoe Park/);
  expect(screen.getByRole('button', { name: 'Remind those who have not handed in (4)' })).toBeVisible();

  await chooseFromMenu('Options for Choir', 'Remind those who have not handed in (2)');
  expect(await dialog()).toHaveTextContent('for Choir');
  await click('Send Reminder');
  await expectNotice('Reminder queued for 2 students');
  expect(sent('POST /instances/both/remind')).toEqual([{ personIds: ['mia', 'zoe'] }]);

  await chooseFromMenu('Options for Choir', 'Extend Due Date');
  await click('Extend');
  await expectNotice('Extended for Choir');
  expect(sent('POST /instances/both/extend')).toMatchObject([{ personIds: ['mia', 'zoe'] }]);
});

it('lists the chosen people of a sending that has not left', async () => {
  send('few', { personIds: ['mia', 'leo'], scheduledSendDate: fromNow(2) });
  await visit(remote, page);
  expect(screen.getByRole('list', { name: 'Chosen people' })).toHaveTextContent(/Leo Fischer.*Mia Lindqvist/);
  expect(region('Assigned People')).toHaveTextContent(/Leo Fischer.*Mia Lindqvist/);
});

it('leads to the sending that the address names, though it is not on the first page', async () => {
  for (let number = 0; number < 25; number++) send(`newer-${number}`, { personId: 'mia' });
  await visit(remote, `${page}?instance=dagger-sent`);
  expect(address()).toBe(`${page}?sending=dagger-sent`);
  const [first] = await screen.findAllByRole('region', { name: /^Homework for/ });
  expect(within(first).getByRole('button', { name: 'Year 9 English', expanded: true })).toBeVisible();
  expect(screen.getByRole('link', { name: 'Send Again' })).toHaveAttribute(
    'href',
    '/homework/send?again=dagger-sent',
  );
});

it('offers to keep quick homework', async () => {
  const quick = { title: 'Scales', instructions: 'Play them.' };
  const { assignmentId } = addInstance(school, { quick, personId: 'mia', dueDate: fromNow(7) });
  await visit(remote, `/homework/assignment/${assignmentId}`);
  await click('Save to Library');
  await expectNotice('Saved to the library');
  expect(screen.queryByRole('button', { name: 'Save to Library' })).toBeNull();
});

it('reminds all from the pending work of one homework', async () => {
  await visit(remote, '/submissions?tab=pending&homework=dagger-sent');
  await click('Remind those who have not handed in (2)');
  await click('Send Reminder', await dialog());
  await expectNotice('Reminder queued for 2 students');
});
