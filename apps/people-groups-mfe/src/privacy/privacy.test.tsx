import {
  button,
  choose,
  chooseFromMenu,
  click,
  dialog,
  expectNotice,
  fill,
  http,
  mockApi,
  refuse,
  requests,
  school,
  screen,
  sent,
  visit,
} from '@chalkpost/web-testing';
import { jest } from '@jest/globals';
import remote from '../remote';

let saved: string[];

beforeEach(() => {
  saved = [];
  jest.spyOn(URL, 'createObjectURL').mockReturnValue('blob:export');
  jest.spyOn(HTMLAnchorElement.prototype, 'click').mockImplementation(function (this: HTMLAnchorElement) {
    saved.push(this.download);
  });
  mockApi.use(http.get('/people/{id}/export', ({ response }) => response.untyped(new Response('zip'))));
});

const exportQueries = () =>
  requests.filter(({ route }) => route.endsWith('/export')).map(({ query }) => query);

it('exports at once a person who has no notes, and names a failure', async () => {
  mockApi.use(refuse('get', '/people/{id}/export', 429, 'Too fast', { once: true }));
  await visit(remote, '/people');
  await chooseFromMenu('Options for Leo Fischer', 'Export Data');
  await expectNotice('The export failed Too fast');
  await chooseFromMenu('Options for Leo Fischer', 'Export Data');
  expect(saved).toEqual(['Leo Fischer.zip']);
});

it('asks for the notes in an export only when they are ticked', async () => {
  school.people[0].notes = 'Sits in front';
  await visit(remote, '/people');
  await chooseFromMenu('Options for Amara Okafor', 'Export Data');
  await click('Export', await dialog('Export Data'));
  await chooseFromMenu('Options for Amara Okafor', 'Export Data');
  await choose('checkbox', 'Include my notes in the export');
  await click('Export');
  expect(exportQueries()).toEqual([{ includeNotes: 'false' }, { includeNotes: 'true' }]);
});

it('erases only after a tick, and drops this browser’s drafts about the person', async () => {
  const stored = () => Object.values(localStorage).join();
  await visit(remote, '/people?edit=amara');
  await fill({ Notes: 'Never saved' });
  await visit(remote, '/people');
  expect(stored()).toContain('Never saved');

  await chooseFromMenu('Options for Amara Okafor', 'Erase');
  await dialog('Erase Student');
  expect(button('Erase for Good')).toBeDisabled();
  await choose('checkbox', /I understand/);
  await click('Erase for Good');
  await expectNotice('The student has been erased');
  expect(screen.queryByRole('article', { name: 'Amara Okafor' })).toBeNull();
  expect(stored()).not.toContain('Never saved');
});

it('exports and erases somebody who was deleted before', async () => {
  await visit(remote, '/people/deleted');
  expect(screen.getByRole('listitem')).toHaveTextContent(/Ivy Novák.*Deleted 20 Feb 2027/);
  await click('Export Data of Ivy Novák');
  expect(saved).toEqual(['Ivy Novák.zip']);
  await click('Erase Ivy Novák');
  await choose('checkbox', /I understand/);
  await click('Erase for Good');
  expect(sent('POST /people/ivy/erase')).toHaveLength(1);
  expect(screen.getByText('No deleted people')).toBeVisible();
});
