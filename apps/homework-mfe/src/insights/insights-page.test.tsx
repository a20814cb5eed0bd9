import {
  address,
  click,
  dialog,
  field,
  fill,
  follow,
  http,
  liveChange,
  mockApi,
  pricePlans,
  region,
  reload,
  requests,
  school,
  screen,
  textsOf,
  user,
  visit,
} from '@chalkpost/web-testing';
import remote from '../remote';

const completion = () => screen.getByRole('group', { name: 'Completion' });
const rowsOf = (name: string) => textsOf('row', screen.getByRole('table', { name })).slice(1);

it('shows how work comes in, by week, group and person', async () => {
  await visit(remote, '/insights?weeks=4');
  expect(completion()).toHaveTextContent('67%2 of 3');
  expect(rowsOf('By group')).toEqual(['Year 9 English67% 2 of 350% 1 of 2']);
  expect(rowsOf('By person')).toContain('Mia Lindqvist0% 0 of 1No hand-ins');
  await user.click(screen.getByText('Show as a table'));
  expect(rowsOf('By week').map((row) => row.includes('Nothing due'))).toEqual([true, true, false, true]);
  expect(screen.getByRole('img', { name: /by week/ }).querySelectorAll('circle')).toHaveLength(1);
});

it('keeps the period and the group in the address', async () => {
  await visit(remote, '/insights');
  await fill({ Period: 'Last 4 weeks', Group: 'Drama' });
  expect(screen.getByText('No work fell due in this period')).toBeVisible();
  expect(address()).toBe('/insights?weeks=4&group=drama');
  await reload();
  expect(field('Group')).toHaveDisplayValue('Drama');
  expect(field('Period')).toHaveDisplayValue('Last 4 weeks');
  expect(requests.findLast(({ route }) => route === 'GET /insights')?.query).toEqual({
    weeks: '4',
    groupId: 'drama',
  });
});

it('takes a school year, all time or any two days', async () => {
  const asked = () => requests.findLast(({ route }) => route === 'GET /insights')?.query;
  await visit(remote, '/insights?weeks=4');
  await fill({ Period: 'Last school year' });
  expect(address()).toBe('/insights?from=2025-08-01&to=2026-07-31');
  await reload();
  expect(field('Period')).toHaveDisplayValue('Last school year');
  await fill({ 'Due until': '2025-12-19' });
  expect(field('Period')).toHaveDisplayValue('Custom dates');
  await fill({ 'Due from': '2026-01-05' });
  expect(screen.getByText('“Due from” must not be after “Due until”.')).toBeVisible();
  expect(asked()).not.toHaveProperty('from', '2026-01-05');
  await fill({ Period: 'All time' });
  expect(asked()).toEqual({ from: '2000-01-01' });
  expect(field('Due from')).toHaveValue('');
});

it('names who is slipping, and leads to them', async () => {
  const items = [
    { personId: 'mia', fullName: 'Mia Lindqvist', reason: 'The last 3 pieces of work are missing.' },
  ];
  mockApi.use(
    http.get('/insights/slipping', ({ response }) => response(200).json({ items, nextCursor: null })),
  );
  await visit(remote, '/insights');
  expect(region('Who Is Slipping')).toHaveTextContent('Mia LindqvistThe last 3 pieces of work are missing.');
  await follow('Mia Lindqvist', region('Who Is Slipping'));
  expect(address()).toBe('/people/mia');
});

it('offers a way out of a group that does not exist', async () => {
  await visit(remote, '/insights?group=gone');
  expect(screen.getByRole('alert')).toHaveTextContent('Failed to fetch insights');
  await click('Show Everyone');
  expect(completion()).toHaveTextContent('67%');
});

it('offers the upgrade until the plan has analytics', async () => {
  school.billing.plan = pricePlans.free;
  await visit(remote, '/insights');
  expect(screen.getByRole('main')).toHaveTextContent('Your plan does not include advanced analytics.');
  await click('Upgrade');
  await click('Close', await dialog('billing/upgrade'));
  school.billing.plan = pricePlans.pro;
  await liveChange();
  expect(completion()).toHaveTextContent('67%');
});
