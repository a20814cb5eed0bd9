import {
  address,
  button,
  choose,
  chooseFromMenu,
  click,
  dialog,
  expectNotice,
  fill,
  fromNow,
  http,
  mockApi,
  problem,
  refuse,
  region,
  school,
  screen,
  sent,
  visit,
} from '@chalkpost/web-testing';
import remote from '../remote';

const person = (id) => school.people.filter((one) => one.id === id)[0];
const archiveTom = () => void Object.assign(person('tom'), { archivedAt: fromNow(-1), groupIds: [] });
const sendLinks = () => screen.queryAllByRole('link', { name: /Send homework|Start from Last/ });
const tom = { 'Full Name': 'Tom Reid', Email: 'tom.reid@example.org' };

it('archives a person, who cannot then be sent anything, and undoes it', async () => {
  await visit(remote, '/people/leo');
  await chooseFromMenu('Options for Leo Fischer', 'Archive');
  const form = await dialog('Archive Leo Fischer');
  expect(form).toHaveTextContent(/What stops.*no more email.*What is kept.*gradebook/);
  await click('Archive', form);
  await expectNotice('Leo Fischer has been archived');
  expect(address()).toBe('/people/leo');
  expect(region('Archived')).toBeVisible();
  expect(sendLinks()).toHaveLength(0);

  await click('Undo');
  await expectNotice('Leo Fischer has been restored');
  expect(sendLinks()).toHaveLength(2);
});

it('archives a group with its members, keeps listing them, and restores it', async () => {
  await visit(remote, '/groups/drama?archive=drama');
  await choose('checkbox', /Also archive the members/);
  await click('Archive');
  expect(sent('POST /groups/archive')).toEqual([{ groupIds: ['drama'], archivePeople: true }]);
  expect(region('Members')).toHaveTextContent('Tom Reid');
  expect(screen.queryByRole('button', { name: 'Manage' })).toBeNull();
  expect(sendLinks()).toHaveLength(0);
  await click('Restore');
  await expectNotice('Drama has been restored');
  expect(sendLinks()).toHaveLength(1);
});

describe('a restore that the price plan refuses', () => {
  beforeEach(() => {
    archiveTom();
    mockApi.use(refuse('post', '/people/restore', 402, 'Your plan allows 4 people'));
    return visit(remote, '/people/tom');
  });

  it.each([
    ['the banner', () => click('Restore')],
    ['the menu', () => chooseFromMenu('Options for Tom Reid', 'Restore')],
  ])('offers the upgrade from %s', async (_, restore) => {
    await restore();
    expect(await screen.findByText(/Your plan allows 4 people/)).toBeVisible();
    await click('Upgrade');
    expect(await dialog('billing/upgrade')).toBeVisible();
  });
});

describe('someone who is archived', () => {
  const isBackIn = (groupId) =>
    expect(person('tom')).toMatchObject({ archivedAt: null, groupIds: [groupId] });
  beforeEach(archiveTom);

  it('is restored in place of being added again', async () => {
    const refusal = () => problem(409, 'Archived', { code: 'person-archived', personId: 'tom' });
    mockApi.use(http.untyped.post('*/api/v1/people', refusal));
    await visit(remote, '/people?new');
    const form = await dialog('Add Person');
    await fill(tom);
    await click('Year 9 English', form);
    await click('Add Person', form);
    await click('Restore Tom Reid');
    await expectNotice('Tom Reid has been restored');
    isBackIn('year-9');
  });

  it('is restored as a new member only once the teacher says so', async () => {
    const items = [{ ...person('tom'), groups: [], likeness: 'same-name' as const, archived: true }];
    mockApi.use(http.get('/people/similar', ({ response }) => response(200).json({ items })));
    await visit(remote, '/groups?members=year-9&add=new');
    const form = await dialog('Add Member to Year 9 English');
    await fill(tom);
    await click('Add Member', form);
    expect(sent('POST /people/restore')).toEqual([]);
    await click('Restore and Add');
    isBackIn('year-9');
  });

  it('is found among the existing people by a search', async () => {
    await visit(remote, '/groups?members=year-9&add=existing');
    await fill({ 'Search people': 'tom' }, await dialog('Add Member to Year 9 English'));
    await choose('radio', /Tom Reid.*Archived/);
    await click('Restore and Add');
    isBackIn('year-9');
  });

  it('is restored before another entry is merged into theirs', async () => {
    await visit(remote, '/people?merge=leo');
    await fill({ 'Search people': 'tom' }, await dialog('Merge Students'));
    await choose('radio', /Tom Reid.*Archived/);
    expect(button('Merge')).toBeDisabled();
    await click('Restore Tom Reid');
    await click('Merge');
    expect(sent('POST /people/leo/merge')).toEqual([{ intoPersonId: 'tom' }]);
  });
});
