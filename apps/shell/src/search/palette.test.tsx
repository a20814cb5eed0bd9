import {
  address,
  choose,
  click,
  http,
  mockApi,
  problem,
  screen,
  textsOf,
  user,
  waitFor,
} from '@chalkpost/web-testing';
import { visitShell } from '../app.test-kit';
import { readCatalogue } from '../remotes/catalogue';

const icon = '<svg/>';
const declaration = {
  name: 'other',
  contractVersion: 5,
  routes: [],
  dialogs: [],
  widgets: [],
  navigation: [
    { place: 'primary', to: '/support?send', label: 'Send Homework', icon, order: 10 },
    { place: 'command', to: '/support?import', label: 'Import People', icon, order: 10 },
  ],
  search: [
    { kind: 'person', to: '/support?person={id}', icon },
    { kind: 'person', to: '/support?write={id}', label: 'Write to {title}', icon },
  ],
};

const older = { ...declaration, name: 'older', contractVersion: 4, navigation: [], search: undefined };
const selected = () => screen.queryByRole('option', { selected: true })?.textContent;

async function openPalette(at = '/activity') {
  const listings = [older, declaration].map((one) => ({ name: one.name, entry: '/', declaration: one }));
  mockApi.use(http.untyped.get('*/remotes.json', () => Response.json(listings)));
  await readCatalogue({ afresh: true });
  await visitShell(at);
  await click('Search');
  await waitFor(() => expect(screen.getByRole('combobox')).toHaveFocus());
}

it('offers every app’s commands and pages, and narrows them by the starts of words', async () => {
  await openPalette();
  expect(textsOf('option').slice(0, 3).join()).toMatch(/^Send Homework.*Import People.*Dashboard/);
  await user.keyboard('{ArrowUp}');
  expect(selected()).toMatch(/^Support/);
  await user.keyboard('peo imp{Enter}');
  await waitFor(() => expect(address()).toBe('/support?import'));
  expect(screen.queryByRole('dialog')).toBeNull();
});

it('offers a result’s commands, and hides kinds that no remote opens', async () => {
  await openPalette();
  await user.keyboard('macbeth');
  expect(await screen.findByText('Nothing matches "macbeth"')).toBeVisible();
  await user.clear(screen.getByRole('combobox'));
  await user.keyboard('amara');
  await choose('option', /^Write to Amara Okafor/);
  expect(address()).toBe('/support?write=amara');
});

it('waits with a quick Enter for the results of what was typed', async () => {
  await openPalette();
  await user.keyboard('amara');
  await waitFor(() => expect(selected()).toMatch(/^Amara/));
  let release;
  const held = new Promise<void>((resolve) => (release = resolve));
  mockApi.use(http.get('/search', () => held));
  await user.keyboard('{Control>}a{/Control}leo{Enter}');
  expect([selected(), address()]).toEqual([undefined, '/activity']);
  release();
  await waitFor(() => expect(address()).toBe('/support?person=leo'));
});

it('says when the search fails, and still offers the commands', async () => {
  await openPalette();
  mockApi.use(http.untyped.get('*/search', () => problem(503, 'The database is away')));
  await user.keyboard('hist');
  expect(await screen.findByRole('alert')).toHaveTextContent('The search failed. The database is away');
  expect(selected()).toMatch(/^History/);
});
