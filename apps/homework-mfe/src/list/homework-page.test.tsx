import {
  addHomework,
  address,
  button,
  card,
  choose,
  click,
  dialog,
  expectNotice,
  fill,
  http,
  mockApi,
  problem,
  reload,
  school,
  screen,
  sent,
  textsOf,
  visit,
  waitFor,
} from '@chalkpost/web-testing';
import remote from '../remote';

async function assignTo(...groups: RegExp[]) {
  await visit(remote, '/homework');
  await click('Assign', card('The dagger speech'));
  await click(/^Group/);
  for (const group of groups) await choose('checkbox', group);
  await click('Continue');
}

it('lists reusable homework, and leaves quick homework out', async () => {
  addHomework(school, { title: 'Spelling', instructions: 'Learn ten words.', isReusable: false });
  await visit(remote, '/homework');
  expect(textsOf('article')).toHaveLength(5);
  expect(card('Learn your lines')).toHaveTextContent(/Created 9 Feb 2027.*Be off book.*Checklist/);
  expect(textsOf('tab')).toEqual([]);
});

it('says that there is no homework', async () => {
  Object.assign(school, { homework: [], runs: [] });
  await visit(remote, '/homework');
  expect(screen.getByText('No homework yet')).toBeVisible();
  expect(textsOf('link')).not.toContain('Plans & Repeats');
});

it('says that it is loading, names a failure, and tries again', async () => {
  let answer = () => {};
  const slowly = () => new Promise<void>((resolve) => (answer = resolve));
  mockApi.use(
    http.get(
      '/assignments',
      ({ response }) => slowly().then(() => response.untyped(problem(500, 'The database is unavailable'))),
      { once: true },
    ),
  );
  const opening = visit(remote, '/homework');
  await screen.findByText('Loading assignments...');
  await waitFor(() => expect(sent('GET /assignments')).toHaveLength(1));
  answer();
  await opening;
  expect(screen.getByRole('alert')).toHaveTextContent(
    /Failed to fetch assignments.*The database is unavailable/,
  );
  await click('Try Again');
  expect(card('Two sonnets')).toBeVisible();
});

it('warns of scheduled instances before a delete, in a dialog that outlives a reload', async () => {
  await visit(remote, '/homework');
  await click('Delete Learn your lines');
  await reload();
  expect(await dialog('Delete Homework')).toHaveTextContent(
    'It is scheduled to be sent 1 time. That will be canceled.',
  );
  await click('Delete');
  await expectNotice('Assignment deleted successfully');
  expect(sent('DELETE /assignments/lines')).toHaveLength(1);
  expect(textsOf('article')).toHaveLength(4);
  expect(address()).toBe('/homework');
});

it('sends to two groups in one request, from a step that outlives a reload', async () => {
  await assignTo(/^Year 9/, /^Drama/);
  await reload();
  expect(await dialog('Assign Homework')).toHaveTextContent('The dagger speech');
  await click('Send Homework');
  await expectNotice('Assignment queued for Year 9 English, Drama (2 groups)');
  expect(sent('POST /instances')).toEqual([
    {
      assignmentId: 'dagger',
      groupIds: ['year-9', 'drama'],
      dueDate: '2027-03-08',
      remindersEnabled: true,
      reminderFrequencyDays: 3,
    },
  ]);
});

it('checks a weekly repeat, shows its dates, and sends the weeks that are left out', async () => {
  await assignTo(/^Year 9/);
  await choose('radio', 'Weekly');
  await choose('checkbox', 'Tuesday');
  expect(textsOf('alert')).toEqual(['Please select at least one day']);
  for (const day of ['Monday', 'Thursday']) await choose('checkbox', day);
  await fill({ 'Start Date': '2099-03-02', 'Start Time': '16:00' });
  expect(textsOf('alert')).toEqual(['It cannot end before it starts']);
  expect(button('Schedule Homework')).toBeDisabled();

  await fill({ 'End Date': '2099-03-23', 'Days to Do It': '2' });
  await choose('checkbox', 'Mon 9 Mar · Thu 12 Mar');
  expect(await dialog()).toHaveTextContent('It is sent 5 times.');
  await click('Preview Email');
  expect(await dialog('Email Preview')).toHaveTextContent('The dagger speech');
  expect(sent('POST /mails/preview')).toMatchObject([
    { scheduledSendDate: '2099-03-02T16:00', dueDate: '2099-03-04' },
  ]);
  await click('Close', await dialog('Email Preview'));
  await click('Schedule Homework');
  await expectNotice('Weekly repeat set for Year 9 English (3 students): 5 send dates');
  expect(sent('POST /repeats')).toMatchObject([
    {
      groupId: 'year-9',
      weekdays: [1, 4],
      startDate: '2099-03-02',
      sendTime: '16:00',
      endDate: '2099-03-23',
      skippedWeeks: ['2099-03-09'],
      dueAfterDays: 2,
    },
  ]);
});
