import type { Gradebook } from '@chalkpost/api-client';
import {
  address,
  button,
  card,
  chooseFromMenu,
  click,
  expectNotice,
  fill,
  follow,
  http,
  mockApi,
  refuse,
  reload,
  requests,
  school,
  screen,
  textsOf,
  visit,
} from '@chalkpost/web-testing';
import remote from '../remote';

const year9 = '/groups/year-9/gradebook';
const cellsOf = (name) => textsOf('cell', screen.getByRole('row', { name: new RegExp(`^${name}`) }));
const lastQuery = () => requests.findLast(({ route }) => route === 'GET /gradebook')?.query;

/** Changes the sample school's gradebook in ways that the mock API does not work out. */
async function serve(change: (gradebook: Gradebook) => Partial<Gradebook>) {
  const sample: Gradebook = await (await fetch('/api/v1/gradebook?groupId=year-9')).json();
  mockApi.use(http.get('/gradebook', ({ response }) => response(200).json({ ...sample, ...change(sample) })));
}

it('shows each mark with totals, and links a hand-in', async () => {
  await visit(remote, '/groups');
  await follow('Gradebook', card('Year 9 English'));
  expect(address()).toBe(year9);
  expect(cellsOf('Amara')).toEqual(['2 of 2', 'Done8', 'Handed in']);
  expect(cellsOf('Mia')[0]).toBe('0 of 21\u00A0missing');
  expect(screen.getByRole('link', { name: 'Handed in' })).toHaveAttribute(
    'href',
    expect.stringMatching(/dagger-sent.*amara/),
  );
  expect(screen.queryByLabelText('Group')).toBeNull();
});

it('narrows by group and due dates, and asks nothing for dates in the wrong order', async () => {
  await visit(remote, '/gradebook');
  expect(cellsOf('Noor')).toContain('Not assigned');
  await fill({ Group: 'Year 9 English' });
  await fill({ 'Due from': '2027-02-01' });
  expect(address()).toBe('/gradebook?group=year-9&from=2027-02-01');
  expect(lastQuery()).toMatchObject({ groupId: 'year-9', from: '2027-02-01' });

  await fill({ 'Due until': '2027-01-01' });
  expect(screen.getByText('“Due from” must not be after “Due until”.')).toBeVisible();
  expect(lastQuery()).not.toHaveProperty('to');
});

it('offers periods, and archived groups apart', async () => {
  school.groups[0].archivedAt = '2027-02-01T10:00:00.000Z';
  await visit(remote, '/gradebook');
  expect(textsOf('option', screen.getByRole('group', { name: 'Archived groups' }))).toEqual(['Drama']);
  await fill({ Period: 'Last 4 weeks' });
  expect(address()).toBe('/gradebook?weeks=4');
  expect(lastQuery()).toMatchObject({ from: '2027-02-08', to: '2027-03-01' });
  await fill({ Period: 'All time' });
  expect(address()).toBe('/gradebook');
});

it('pages through homework, and keeps the page through a reload', async () => {
  await serve(() => ({ homeworkCount: 12 }));
  await visit(remote, year9);
  expect(button('Later')).toBeDisabled();
  await click('Earlier');
  await reload();
  expect(screen.getByText('11–12 of 12, latest first')).toBeVisible();
  expect(lastQuery()).toMatchObject({ homeworkPage: '2', homeworkLimit: '10' });
  expect(button('Earlier')).toBeDisabled();
  await click('Later');
  expect(address()).toBe(year9);
});

it('keeps the marks of a deleted group, and of those who have left', async () => {
  await serve(({ items }) => ({ groupDeleted: true, items: [{ ...items[0], hasLeft: true }] }));
  await visit(remote, year9);
  expect(screen.getByText(/This group has been deleted/)).toBeVisible();
  expect(textsOf('rowheader')[0]).toBe('Amara OkaforHas left');
  expect(cellsOf('Amara')[1]).toBe('Done8');
});

it.each([
  ['No homework yet', { homework: [], homeworkCount: 0 }],
  ['No members yet', { items: [] }],
  ['It had no marks', { items: [], groupDeleted: true }],
])('says "%s"', async (words, changes) => {
  await serve(() => changes);
  await visit(remote, year9);
  expect(screen.getByText(words)).toBeVisible();
});

it('tells a failure from a group that is gone', async () => {
  mockApi.use(refuse('get', '/gradebook', 429, 'Too fast', { once: true }));
  await visit(remote, '/groups/nonsense/gradebook');
  expect(screen.getByRole('alert')).toHaveTextContent('The gradebook could not be loaded');
  await click('Try Again');
  expect(screen.getByText('Group not found or already deleted')).toBeVisible();
});

it('exports in the chosen format and layout, and names a refusal', async () => {
  mockApi.use(refuse('get', '/gradebook.xlsx', 429, 'Too fast'));
  await visit(remote, year9);
  await chooseFromMenu('Export', 'List with times, for Excel');
  await expectNotice('The export failed Too fast');
  expect(requests.at(-1)).toMatchObject({
    route: 'GET /gradebook.xlsx',
    query: { groupId: 'year-9', layout: 'list' },
  });
});
