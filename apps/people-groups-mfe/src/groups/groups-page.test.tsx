import {
  address,
  button,
  card,
  chooseFromMenu,
  click,
  dialog,
  expectNotice,
  field,
  fill,
  http,
  liveChange,
  mockApi,
  refuse,
  reload,
  requests,
  school,
  screen,
  sent,
  user,
  visit,
} from '@chalkpost/web-testing';
import remote from '../remote';

it('offers a first group, which needs a name', async () => {
  school.groups = [];
  await visit(remote, '/groups');
  expect(screen.getByText('No groups yet')).toBeVisible();
  await click('Create First Group');
  await fill({ 'Group Name': '   ' });
  expect(button('Create Group')).toBeDisabled();

  await fill({ 'Group Name': ' Chess ', Description: 'Fridays at lunch' });
  await click('Leo Fischer');
  await click('Create Group');
  await expectNotice('Group created successfully with 1 member');
  expect(sent('POST /groups')).toEqual([
    { name: 'Chess', description: 'Fridays at lunch', memberIds: ['leo'] },
  ]);
  expect(card('Chess')).toHaveTextContent(/Fridays at lunch.*1 member/);
});

it('repeats a request whose answer was lost under the same key, also after a reload', async () => {
  mockApi.use(http.post('/groups', ({ response }) => response.untyped(Response.error()), { once: true }));
  await visit(remote, '/groups?new');
  await fill({ 'Group Name': 'Chess', Description: 'Fridays at lunch' });
  await click('Create Group');
  await expectNotice('Failed to create group');
  expect(screen.getByRole('alert')).toHaveTextContent('could not be reached');

  // The lost request did make the group.
  const items = [{ id: 'chess', name: 'Chess', memberCount: 0 }];
  mockApi.use(http.get('/groups/similar', ({ response }) => response(200).json({ items })));
  await reload();
  expect(field('Description')).toHaveValue('Fridays at lunch');
  await click('Create Group');
  expect(await dialog()).toHaveTextContent('You already have Chess (0 members). Is this another group?');
  expect(screen.getByRole('link', { name: 'Open Chess' })).toHaveAttribute('href', '/groups/chess');
  await user.dblClick(button('Create Another Group'));
  await expectNotice('Group created successfully');
  const keys = requests
    .filter(({ route }) => route === 'POST /groups')
    .map(({ headers }) => headers['idempotency-key']);
  expect(keys).toEqual([expect.any(String), keys[0]]);
});

it('renames a group and clears its description, at the second try', async () => {
  mockApi.use(refuse('patch', '/groups/{id}', 429, 'Too fast', { once: true }));
  await visit(remote, '/groups');
  await chooseFromMenu('Options for Drama', 'Change Name / Edit');
  await fill({ 'Group Name': 'Drama Club', Description: '' });
  await click('Save Changes');
  await expectNotice('Failed to update group');
  await click('Save Changes');
  await expectNotice('Group updated successfully');
  expect(card('Drama Club')).not.toHaveTextContent('Thursdays');
});

it('asks before deleting, also after a reload', async () => {
  await visit(remote, '/groups');
  await chooseFromMenu('Options for Drama', 'Delete');
  await reload();
  expect(await dialog('Delete Group')).toHaveTextContent('Are you sure you want to delete "Drama"?');
  await click('Delete');
  await expectNotice('Group deleted successfully');
  expect(screen.getByRole('article')).toHaveAccessibleName('Year 9 English');
});

it('offers a search only among more than six groups', async () => {
  await visit(remote, '/groups');
  expect(screen.queryByRole('searchbox')).toBeNull();
  for (const name of ['A', 'B', 'C', 'D', 'E']) school.groups.push({ ...school.groups[0], id: name, name });
  await liveChange();
  await fill({ 'Search groups': 'year' });
  expect(await screen.findByText('1 of 7 groups found')).toBeVisible();
});

it('offers the way back from the members of an unknown group', async () => {
  await visit(remote, '/groups?members=nonsense');
  await click('Go Back', await dialog('Members'));
  expect(address()).toBe('/groups');
});
