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
  field,
  fill,
  follow,
  goBack,
  http,
  mockApi,
  refuse,
  reload,
  school,
  screen,
  sent,
  settled,
  textsOf,
  user,
  visit,
  within,
} from '@chalkpost/web-testing';
import remote from '../remote';

const cards = () => screen.queryAllByRole('article');
const search = (text) => fill({ 'Search students by name or email': text });

describe('the list', () => {
  it('offers to add or import when there is nobody, and nothing to export', async () => {
    school.people = [];
    await visit(remote, '/people');
    expect(screen.getByText('No people yet')).toBeVisible();
    expect(textsOf('link')).toEqual(['Deleted', 'Import', 'Import a List']);
    await click('Add First Person');
    expect(await dialog('Add Person')).toBeVisible();
  });

  it('pages, and searches on the server beyond the first page', async () => {
    for (let number = 10; number < 35; number++)
      addPerson(school, { fullName: `Aaron ${number}`, email: `aaron${number}@example.org` });
    await visit(remote, '/people');
    expect(cards()).toHaveLength(24);
    await click('Show more');
    expect(cards()).toHaveLength(30);

    await search('fischer');
    await screen.findByText('1 of 30 students found');
    expect(card('Leo Fischer')).toHaveTextContent('1 group');
    await search('nobody');
    expect(await screen.findByText('No persons found')).toBeVisible();
  });

  it('keeps the search under a profile, through a reload and Back', async () => {
    await visit(remote, '/people?search=fischer');
    await follow('View Profile');
    await reload();
    await screen.findByRole('heading', { name: 'Leo Fischer', level: 1 });
    await goBack();
    expect(screen.getByRole('searchbox')).toHaveValue('fischer');
    expect(cards()).toHaveLength(1);
  });

  it('names a failure, and asks again when the window gets the focus', async () => {
    mockApi.use(refuse('get', '/people', 429, 'Too fast', { once: true }));
    await visit(remote, '/people');
    expect(screen.getByRole('alert')).toHaveTextContent(/Failed to fetch students.*Too fast/);
    dispatchEvent(new Event('focus'));
    await settled();
    expect(cards()).toHaveLength(5);
  });
});

describe('adding', () => {
  const zoe = { 'Full Name': ' <b>Zoë</b> Adler ', Email: 'zoe@example.org' };
  async function openForm() {
    await visit(remote, '/people?new');
    const form = await dialog('Add Person');
    await within(form).findByRole('button', { name: 'Drama' });
    return form;
  }

  it('names each broken rule, and sends nothing', async () => {
    const form = await openForm();
    await fill({ Email: 'not an address', "Guardian's Email": 'nor this' });
    await click('Add Person', form);
    expect(textsOf('alert')).toEqual([
      'Full name is required',
      'Please enter a valid email address',
      'Please enter a valid email address',
    ]);
    expect(sent('POST /people')).toEqual([]);
  });

  it('sends the details and groups once for a double click, and shows markup as text', async () => {
    const form = await openForm();
    await fill({ ...zoe, Notes: 'Sits in front' });
    await click('Year 9 English');
    await choose('checkbox', "Also send them the group's open homework");
    await user.dblClick(button('Add Person', form));
    await expectNotice('Member added successfully and added to 1 group');
    await settled();
    expect(sent('POST /people')).toEqual([
      {
        fullName: '<b>Zoë</b> Adler',
        email: 'zoe@example.org',
        guardianEmail: '',
        externalId: '',
        notes: 'Sits in front',
        groupIds: ['year-9'],
        sendOpenHomework: true,
      },
    ]);
    expect(card('<b>Zoë</b> Adler')).toBeVisible();
  });

  it('keeps a refused form through a reload, until Cancel', async () => {
    mockApi.use(refuse('post', '/people', 409, 'They are in People already'));
    const form = await openForm();
    await fill(zoe);
    await click('Drama');
    await click('Add Person', form);
    expect(textsOf('alert')).toEqual(['They are in People already']);
    await expectNotice('Failed to save member');

    await reload();
    expect(field('Email')).toHaveValue(zoe.Email);
    expect(button('Drama')).toHaveAttribute('aria-pressed', 'true');
    await click('Cancel');
    await click('Add Person');
    expect(field('Email')).toHaveValue('');
  });

  it('offers the upgrade over the form when the plan is full', async () => {
    mockApi.use(refuse('post', '/people', 402, 'The Free plan allows 10 people.'));
    const form = await openForm();
    await fill(zoe);
    await click('Add Person', form);
    expect(screen.getByRole('alert')).toHaveTextContent('The Free plan allows 10 people');
    await click('Upgrade');
    expect(address()).toContain('dialog=billing%2Fupgrade');
    expect(field('Email')).toHaveValue(zoe.Email);
  });

  it('asks about a duplicate before it adds one', async () => {
    const groups = [{ id: 'year-9', name: 'Year 9 English' }];
    const leo = {
      id: 'leo',
      fullName: 'Leo Fischer',
      email: 'leo@example.org',
      groups,
      likeness: 'same-name' as const,
      archived: false,
    };
    mockApi.use(http.get('/people/similar', ({ response }) => response(200).json({ items: [leo] })));
    const form = await openForm();
    await fill({ 'Full Name': 'Léo Fischer', Email: 'leo@example.com' });
    await click('Add Person', form);
    expect(form).toHaveTextContent('You already have Leo Fischer (leo@example.org, in Year 9 English)');
    expect(screen.getByRole('link', { name: 'Open Leo Fischer' })).toHaveAttribute('href', '/people/leo');
    expect(sent('POST /people')).toEqual([]);
    await click('Add as a New Person');
    expect(sent('POST /people')).toMatchObject([{ fullName: 'Léo Fischer' }]);
  });
});

it('edits only what was changed, and warns of what a new address does', async () => {
  school.people[0].notes = 'Sits in front';
  await visit(remote, '/people');
  await chooseFromMenu('Options for Amara Okafor', 'Edit Name');
  const form = await dialog('Edit Student');
  expect(field('Notes')).toHaveValue('Sits in front');
  expect(field('Email')).toHaveAccessibleDescription(/their open homework is emailed again/);
  await fill({ Email: 'amara@example.com' });
  expect(form).toHaveTextContent('Links that were sent to the old address will stop working.');
  await click('Save Changes');
  await expectNotice('Amara Okafor has been updated');
  expect(sent('PATCH /people/amara')).toEqual([{ email: 'amara@example.com' }]);
});

it('merges a duplicate, with the details that the teacher chooses', async () => {
  school.people = [];
  addPerson(school, { id: 'adler', fullName: 'Zoë Adler', email: 'zoe@example.org', externalId: 'S-17' });
  addPerson(school, {
    id: 'alder',
    fullName: 'Zoe Alder',
    email: 'zoe.alder@example.org',
    guardianEmail: 'gran@example.org',
  });
  await visit(remote, '/people');
  await chooseFromMenu('Options for Zoë Adler', 'Merge');
  await dialog('Merge Students');
  expect(button('Merge')).toBeDisabled();
  await choose('radio', /example.org/);
  await click('Keep the Other Details');
  expect(textsOf('definition')).toEqual([
    'Zoë Adlerin place of Zoe Alder',
    'zoe@example.orgin place of zoe.alder@example.org',
    'gran@example.org',
    'S-17',
  ]);
  await click('Merge');
  await expectNotice('Zoe Alder has been merged into Zoë Adler');
  expect(sent('POST /people/alder/merge')).toEqual([{ intoPersonId: 'adler' }]);
});

it('deletes a person after a warning about their homework', async () => {
  await visit(remote, '/people');
  await chooseFromMenu('Options for Leo Fischer', 'Delete');
  expect(await dialog('Delete Student')).toHaveTextContent('Any homework that they still owe is canceled.');
  await click('Delete');
  await expectNotice('Leo Fischer has been deleted');
  expect(cards()).toHaveLength(4);
});

it('marks someone who has unsubscribed', async () => {
  addPerson(school, { fullName: 'Zoe Quiet', email: 'zoe@example.org', unsubscribed: true });
  await visit(remote, '/people');
  expect(card('Zoe Quiet')).toHaveTextContent('Unsubscribed');
  expect(card('Amara Okafor')).not.toHaveTextContent('Unsubscribed');
});
