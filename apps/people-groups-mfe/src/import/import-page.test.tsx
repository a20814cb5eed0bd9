import type { ImportReport } from '@chalkpost/api-client';
import {
  addPerson,
  address,
  button,
  choose,
  click,
  dialog,
  expectNotice,
  field,
  fill,
  follow,
  http,
  liveChange,
  mockApi,
  problem,
  region,
  requests,
  school,
  screen,
  sent,
  textsOf,
  user,
  visit,
} from '@chalkpost/web-testing';
import remote from '../remote';

type Query = Record<string, string>;

function listed(entry: number, fullName: string, more = {}): ImportReport['people'][number] {
  const flags = { unsubscribed: false, guardianUnsubscribed: false, unnamed: false, known: false };
  return {
    entry,
    fullName,
    restored: false,
    email: `s${entry}@example.org`,
    personId: null,
    groups: [],
    joins: [],
    kept: [],
    guardianEmail: null,
    externalId: null,
    ...flags,
    ...more,
  };
}

const ana = listed(0, 'Ana Ruiz');
const known = (entry, fullName, more = {}) =>
  listed(entry, fullName, { known: true, personId: fullName, ...more });
const gone = (fullName) => ({
  entry: null,
  personId: fullName,
  fullName,
  email: 'gone@example.org',
  groups: ['Drama'],
});

const plain: ImportReport = {
  people: [ana],
  updated: [],
  left: [],
  similar: [],
  newGroups: [],
  joinedGroups: [],
  newMemberships: 0,
  digest: 'previewed',
  skipped: [],
  leftOut: [],
  format: 'csv',
  encoding: 'utf-8',
  encodingGuessed: false,
  separator: 'comma',
  sheets: [],
  sheet: null,
  columns: [
    { heading: 'Email', use: 'email', samples: [] },
    { heading: 'Label', use: 'groups', samples: [] },
  ],
};

/** Only the server can read a list, so each test says what it finds. A refusal is thrown. */
function serve(report: (query: Query) => Partial<ImportReport> | Promise<Partial<ImportReport>>) {
  mockApi.use(
    http.post('/people/import', async ({ request, response }) => {
      const query = Object.fromEntries(new URL(request.url).searchParams);
      return response(200).json({ ...plain, ...(await report(query)) });
    }),
  );
}

function refusal(status: number, detail: string): never {
  throw problem(status, detail);
}

async function preview(to = '/people/import') {
  await visit(remote, to);
  await fill({ 'Or paste cells or addresses': 'the list' });
  await click('Preview');
}

const imports = () =>
  requests
    .filter(({ route, query }) => route === 'POST /people/import' && !query.dryRun)
    .map(({ query }) => query);

it('refuses a file that is too large before it sends any', async () => {
  await visit(remote, '/people/import');
  expect(button('Preview')).toBeDisabled();
  await user.upload(field('Roster file'), new File([new Uint8Array(5 * 2 ** 20 + 1)], 'school.csv'));
  expect(await screen.findByRole('alert')).toHaveTextContent('A roster file can have at most 5 MB');
  expect(sent('POST /people/import')).toEqual([]);
});

it('adds pasted addresses to the group that it began in, and takes nobody out', async () => {
  serve(({ mode }) => ({
    people: [ana, known(1, 'Amara Okafor')],
    left: mode === 'sync' ? [gone('Leo'), gone('Mia')] : [],
  }));
  await visit(remote, '/groups?members=year-9');
  await follow('Import', await dialog());
  await screen.findByText('Everybody on the list joins Year 9 English.');
  await preview(address());
  expect(screen.getByText('1 new person, 1 already in People')).toBeVisible();
  await click('Import 2 People');
  await expectNotice('Imported 2 people');
  expect(imports()).toEqual([{ groupId: 'year-9', mode: 'add', previewed: 'previewed' }]);
  expect(address()).toBe('/groups?members=year-9');
});

it('keeps its mode when the list is read again after a refusal', async () => {
  const people = [ana, ...['Amara', 'Leo', 'Mia'].map((name, at) => known(at + 1, name))];
  const left = [gone('Tom')];
  serve(({ dryRun }) => {
    if (dryRun) return { people, left };
    left.push(gone('Zoe'));
    return refusal(409, 'Your people have changed since the preview');
  });
  await preview();
  await click('Import 4 People');
  await expectNotice('Failed to import people');
  expect(region('Gone')).toHaveTextContent('Zoe');
  expect(screen.getByRole('radio', { name: 'Update to match' })).toBeChecked();
});

it('sends what the teacher has overruled', async () => {
  const quentin = known(1, 'Quentin');
  const changes = [{ field: 'fullName' as const, from: 'Ben', to: 'Quentin' }];
  serve(({ different }) =>
    different === '1'
      ? { people: [ana, listed(1, 'Quentin')] }
      : { people: [ana, quentin], updated: [{ ...quentin, personId: 'ben', changes }] },
  );
  await preview();
  await click('Not the Same Person', region('Changed'));
  expect(region('People on the list')).toHaveTextContent('Quentin');
  await choose('checkbox', 'Ana Ruiz: Add');
  await click('Import 2 People');
  expect(imports()).toMatchObject([{ different: '1', except: 'add.0' }]);
});

it('lets a reused ID be overruled where the list only adds', async () => {
  serve(({ different }) => ({
    people: [different === '0' ? listed(0, 'Quentin') : known(0, 'Quentin', { kept: ['fullName'] })],
  }));
  await preview();
  await click('Not the Same Person', region('Unchanged'));
  expect(region('People on the list')).toHaveTextContent('Quentin');
});

it('says why a list cannot be read, and keeps the text to be fixed', async () => {
  serve(() => refusal(400, 'The file has no e-mail column'));
  await preview();
  expect(textsOf('alert')).toEqual(['The file has no e-mail column']);
  expect(textsOf('button')).toEqual(['Start Over']);
  await click('Start Over');
  expect(field('Or paste cells or addresses')).toHaveValue('the list');
});

it('keeps the columns in reach when a choice makes the list unreadable', async () => {
  serve(({ columns }) =>
    columns?.startsWith('unused') ? refusal(400, 'Say which column holds their addresses') : {},
  );
  await preview();
  await fill({ Email: 'Do not import' });
  expect(textsOf('alert')).toEqual(['Say which column holds their addresses']);
  await fill({ Email: 'Email' });
  expect(button('Import 1 Person')).toBeEnabled();
});

it('imports a list with too many groups without them', async () => {
  serve(({ columns, checkLimits }) =>
    checkLimits === 'false' || columns === 'email,unused' ? {} : refusal(413, 'Too many groups'),
  );
  await preview();
  expect(textsOf('alert')).toEqual(['Too many groups']);
  await fill({ Label: 'Do not import' });
  await click('Import 1 Person');
  expect(imports()).toMatchObject([{ columns: 'email,unused' }]);
});

it('shows how far a long import has come', async () => {
  let finish;
  const finished = new Promise((resolve) => (finish = resolve));
  const people = [ana, listed(1, 'Tom Berg')];
  serve(({ dryRun }) => (dryRun ? { people } : finished.then(() => ({ people }))));
  await preview();
  await user.click(button('Import 2 People'));
  await screen.findByText('0 of 2 people added');
  addPerson(school, { fullName: ana.fullName, email: ana.email });
  const refreshed = liveChange();
  await screen.findByText('1 of 2 people added');
  expect(screen.getByRole('progressbar', { name: 'Importing' })).toHaveValue(1);
  finish();
  await refreshed;
  await expectNotice('Imported 2 people');
});
