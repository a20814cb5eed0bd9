import {
  addPerson,
  address,
  button,
  card,
  choose,
  chooseFromMenu,
  click,
  dialog,
  expectNotice,
  fill,
  fromNow,
  mockApi,
  refuse,
  reload,
  requests,
  school,
  screen,
  sent,
  textsOf,
  user,
  visit,
  within,
} from '@chalkpost/web-testing';
import remote from '../remote';

const names = () => textsOf('rowheader');

async function select(...rows: string[]) {
  for (const name of rows) await choose('checkbox', `Select ${name}`);
}

it('filters and sorts on the server, keeps that in the address, and shows the same as cards', async () => {
  await visit(remote, '/people?view=table');
  await fill({ 'Filter by class': 'Year 9 English', 'Filter by what is owed': 'With overdue work' });
  expect(names()).toEqual(['Mia Lindqvist']);
  await click('Owed');
  expect(screen.getByRole('columnheader', { name: 'Owed' })).toHaveAttribute('aria-sort', 'descending');
  await choose('radio', 'Cards');
  await reload();
  expect(address()).toBe('/people?view=cards&group=year-9&owing=overdue&sort=owed&direction=desc');
  expect(requests.map(({ query }) => query)).toContainEqual(
    expect.objectContaining({ groupId: 'year-9', owing: 'overdue', sort: 'owed', direction: 'desc' }),
  );
  expect(card('Mia Lindqvist')).toHaveTextContent('3 owed1 overdue');
  await fill({ 'Filter by class': 'In no group' });
  expect(screen.getByText('No persons found')).toBeVisible();
  await click('Clear Filters');
  expect(screen.getByText('5 of 5 students found')).toBeVisible();
});

it('asks which group to leave when someone is in two, and undoes exactly that', async () => {
  school.groups.push({
    id: 'chess',
    name: 'Chess',
    description: null,
    createdAt: fromNow(),
    archivedAt: null,
  });
  await visit(remote, '/people?view=table');
  await select('Mia Lindqvist', 'Tom Reid');
  await click('Move to Group');
  const moving = await dialog('Move 2 people to Another Group');
  await choose('radio', /^Chess/);
  await click('Move', moving);
  expect(textsOf('alert')).toEqual(['Please select the group that they leave']);
  await choose('checkbox', 'Year 9 English (1)');
  expect(moving).toHaveTextContent(/They leave Year 9 English\..*Tom Reid will not leave any group/);
  await click('Move', moving);
  await expectNotice('2 people have been moved to Chess');
  await click('Undo');
  expect(sent('POST /people/regroup')).toMatchObject([
    {
      changes: [
        { groupId: 'chess', join: ['mia', 'tom'] },
        { groupId: 'year-9', leave: ['mia'] },
      ],
    },
    {
      changes: [
        { groupId: 'chess', leave: ['mia', 'tom'] },
        { groupId: 'year-9', join: ['mia'] },
      ],
    },
  ]);
});

it('removes only from the group that is shown, and keeps the selection if that is refused', async () => {
  mockApi.use(refuse('post', '/people/regroup', 409, 'Drama is archived'));
  await visit(remote, '/people?view=table&group=drama');
  await select('Mia Lindqvist');
  await click('Remove from Group');
  await click('Remove', await dialog());
  expect(sent('POST /people/regroup')).toMatchObject([{ changes: [{ groupId: 'drama', leave: ['mia'] }] }]);
  expect(textsOf('alert')).toEqual(['Drama is archived']);
  expect(screen.getByText('1 person selected')).toBeInTheDocument();
});

it('moves those of a class who stay ticked, with no Undo once open homework is sent', async () => {
  await visit(remote, '/groups');
  await click('Move Students', card('Drama'));
  await choose('radio', /^Year 9 English/);
  await choose('checkbox', 'Tom Reid');
  await choose('checkbox', "Also send them the group's open homework");
  await click('Move');
  await expectNotice('2 people have been moved to Year 9 English');
  expect(screen.queryByRole('button', { name: 'Undo' })).toBeNull();
  expect(sent('POST /people/regroup')).toEqual([
    {
      changes: [
        { groupId: 'year-9', join: ['noor'] },
        { groupId: 'drama', leave: ['mia', 'noor'] },
      ],
      sendOpenHomework: true,
    },
  ]);
});

it('selects beyond the loaded page, up to the limit, and deletes them in one request', async () => {
  for (let number = 0; number < 500; number++)
    addPerson(school, { fullName: `Singer ${number}`, email: `${number}@example.org` });
  await visit(remote, '/people?view=table');
  await user.click(screen.getByLabelText('Select all'));
  await user.click(screen.getByText('Select the First 500'));
  expect(await screen.findByText('500 people selected')).toBeVisible();
  await user.click(screen.getByText('Delete'));
  await user.click(within(await screen.findByLabelText('Delete 500 people')).getByText('Delete'));
  await expectNotice('500 people have been deleted');
  expect([sent('POST /people/delete').length, school.people.length]).toEqual([1, 5]);
});

it('sends to the selected groups, archives them, and restores one from the archived', async () => {
  await visit(remote, '/groups?view=table');
  await choose('checkbox', 'Select all');
  expect(screen.getByRole('link', { name: 'Send Homework' })).toHaveAttribute(
    'href',
    '/homework/send?group=drama&group=year-9',
  );
  await click('Archive');
  await click('Archive', await dialog('Archive 2 groups'));
  await choose('link', 'Archived (2)');
  expect(button('Archived')).toHaveAttribute('aria-pressed', 'true');
  await chooseFromMenu('Options for Drama', 'Restore');
  await expectNotice('Drama has been restored');
  await click('Archived');
  expect(names()).toEqual(['Drama']);
});
