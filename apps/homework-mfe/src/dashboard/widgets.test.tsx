import {
  address,
  addInstance,
  click,
  dialog,
  fill,
  follow,
  fromNow,
  goBack,
  liveChange,
  mockApi,
  refuse,
  region,
  reload,
  school,
  screen,
  settled,
  textsOf,
  user,
  visitSlot,
  waitFor,
  within,
} from '@chalkpost/web-testing';
import remote from '../remote';

const showFigures = () => visitSlot(remote, 'dashboard/top', {});
const showOverview = (to?: string) => visitSlot(remote, 'dashboard/main', {}, to);
const group = (name: string) => screen.findByRole('group', { name });
const matching = (...patterns: RegExp[]) => patterns.map((pattern) => expect.stringMatching(pattern));

it('counts, and shows the first steps only until something has been assigned', async () => {
  await showFigures();
  await group('People');
  await settled();
  expect(await group('Active Assignments')).toHaveTextContent('4');
  expect(screen.queryByText(/^Three steps/)).toBeNull();
  Object.assign(school, { instances: [], work: [], runs: [] });
  await liveChange();
  expect(region('Three steps to your first homework')).toHaveTextContent('Choose Homework');
});

it('says when nothing is active, and closes its details on Back', async () => {
  Object.assign(school, { instances: [], work: [], runs: [] });
  await showOverview();
  await screen.findByText('No active assignments');
  await click('Details');
  await screen.findByText('No active assignments found');
  await goBack();
  expect(textsOf('dialog')).toEqual([]);
});

it('leads to what needs attention, and unfolds what has not been sent', async () => {
  await showOverview();
  await group('1 email not delivered');
  await settled();
  expect(await group('1 email not delivered')).toHaveTextContent('The balcony scene Drama');
  expect(await group('1 hand-in to review')).toHaveTextContent('The dagger speech');
  expect([...(await group('1 hand-in to review')).querySelectorAll('a')].map((a) => a.pathname)).toEqual([
    '/inbox',
    expect.stringMatching(/^\/inbox\/./),
  ]);
  await click(/^Scheduled to Send/);
  await click(/^Running Plans and Repeats/);
  expect(textsOf('listitem', region('Active Homework'))).toEqual(
    matching(
      /balcony.*1 not delivered.*Due in 6d/,
      /dagger.*Sent.*1 of 3/,
      /sonnets.*Due 6d ago/,
      /linesScheduled to Send.*To be sent 3 Mar/,
      /Romeo.*Next to be sent 14 Mar/,
    ),
  );
  await follow('Fix');
  expect(address()).toBe('/homework/assignment/balcony?sending=romeo-run-0');
});

it('keeps the search and the order of its details over a reload', async () => {
  const quick = { title: 'Spelling', instructions: 'Learn it.' };
  addInstance(school, { quick, personId: 'noor', dueDate: fromNow(3), remindersEnabled: false });
  const rows = () => textsOf('row').slice(1);
  const search = (text: string) => fill({ 'Search assignments or recipients...': text });
  await showOverview();
  await click('Details');
  await click('Assignment');
  expect(rows().slice(0, 3)).toEqual(
    matching(/^Learn.*--Every 3 days/, /^Spelling.*Individual.*Disabled/, /^The balcony.*Group/),
  );

  await click('Assignment');
  await search('Year 9');
  await waitFor(() => expect(address()).toContain('search=Year'));
  await reload();
  expect(rows()).toEqual(matching(/^Two sonnets/, /^The dagger/));
  expect(await dialog()).toHaveTextContent('Showing 2 of 5 active assignments');
  await search('algebra');
  await screen.findByText('No assignments match your search');
  await user.keyboard('{Escape}');
  await settled();
  expect(address()).toBe('/');
});

it('names each failure, also for an order that anyone can have typed', async () => {
  mockApi.use(refuse('get', '/dashboard', 429, 'Too fast'), refuse('get', '/instances', 429, 'Too fast'));
  await showFigures();
  expect(await screen.findByRole('alert')).toHaveTextContent('Failed to fetch dashboard statistics');
  await showOverview('/?details&sort=nonsense');
  expect(await within(await dialog()).findByRole('alert')).toHaveTextContent('Error loading assignments');
  await click('Close');
  expect(screen.getByRole('alert')).toHaveTextContent('Failed to fetch active assignments: Too fast');
});
