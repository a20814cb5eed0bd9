import {
  address,
  choose,
  click,
  dialog,
  expectNotice,
  fill,
  http,
  mockApi,
  reload,
  screen,
  sent,
  settled,
  textsOf,
  user,
  visit,
  within,
} from '@chalkpost/web-testing';
import remote from '../remote';

const members = '/groups?members=year-9';

async function addMember(fullName, email) {
  await fill({ 'Full Name': fullName, Email: email });
  await click('Add Member');
}

describe('adding a new person', () => {
  beforeEach(async () => {
    await visit(remote, `${members}&add=new`);
    await dialog('Add Member to Year 9 English');
  });

  it('needs a name and an address, and then creates and admits them', async () => {
    await click('Add Member');
    expect(textsOf('alert')).toContain('Please fill in all required fields');
    await addMember('Zoë Adler', 'zoe@example.org');
    await expectNotice('Zoë Adler has been added to Year 9 English');
    expect(sent('POST /people')).toEqual([{ fullName: 'Zoë Adler', email: 'zoe@example.org' }]);
    expect(await dialog('Year 9 English Members')).toHaveTextContent(/4 members.*Zoë Adler/);
  });

  it('knows a member, and asks about somebody else at their address', async () => {
    await addMember('Amara Okafor', 'amara.okafor@example.org');
    expect(await dialog()).toHaveTextContent('Amara Okafor is already a member of Year 9 English');

    await fill({ 'Full Name': 'Chidi Okafor' });
    await reload();
    await click('Add Member');
    expect(await dialog()).toHaveTextContent('This address is already used by Amara Okafor');
    expect(sent('POST /people')).toEqual([]);
    await click('Add as a New Person');
    await expectNotice('Chidi Okafor has been added to Year 9 English');
  });

  it('offers the person whose name is alike', async () => {
    const noor = {
      id: 'noor',
      fullName: 'Noor Haddad',
      email: 'noor@example.org',
      groups: [],
      likeness: 'like-name' as const,
      archived: false,
    };
    mockApi.use(http.get('/people/similar', ({ response }) => response(200).json({ items: [noor] })));
    await addMember('Nour Haddad', 'nour@example.com');
    expect(await dialog()).toHaveTextContent('You already have Noor Haddad (noor@example.org)');
    await click('Add Noor Haddad');
    expect(sent('POST /people')).toEqual([]);
    expect(sent('POST /groups/year-9/members')).toEqual([{ personId: 'noor', sendOpenHomework: false }]);
  });
});

it('adds somebody from outside the group, with its open homework', async () => {
  await visit(remote, members);
  await click('Add Member');
  await choose('radio', 'Add Existing Person');
  await click('Add Member');
  expect(textsOf('alert')).toEqual(['Please select a person to add']);
  expect(within(screen.getByRole('group', { name: 'Person' })).getAllByRole('radio')).toHaveLength(2);

  await choose('radio', /Noor Haddad/);
  await choose('checkbox', "Also send them the group's open homework");
  await click('Add Member');
  expect(sent('POST /groups/year-9/members')).toEqual([{ personId: 'noor', sendOpenHomework: true }]);
});

it('moves several members to one other group', async () => {
  await visit(remote, members);
  await click('Move Amara Okafor');
  await click('Move');
  expect(textsOf('alert')).toEqual(['Please select a group to move them to']);
  expect(screen.getAllByRole('radio')).toHaveLength(1);

  await choose('radio', /Drama/);
  await choose('checkbox', "Also send them the group's open homework");
  await click('Move Others Too');
  await choose('checkbox', /Leo Fischer/);
  await click('Move');
  await expectNotice('2 members have been moved to Drama');
  expect(sent('POST /groups/year-9/move')).toEqual([
    { personIds: ['amara', 'leo'], toGroupId: 'drama', sendOpenHomework: true },
  ]);
  expect(await dialog()).toHaveTextContent('1 member');
});

it('removes a member, and nobody who is not one', async () => {
  await visit(remote, members);
  await click('Remove Leo Fischer');
  await click('Remove');
  await expectNotice('Leo Fischer has been removed from the group');
  expect(await dialog()).not.toHaveTextContent('Leo Fischer');

  await visit(remote, `${members}&remove=leo`);
  expect(await dialog('Remove Member')).toHaveTextContent('Leo Fischer is not a member of Year 9 English');
});

it('takes its search from the address, and leaves none of it behind', async () => {
  await visit(remote, `${members}&member=okafor`);
  expect(await screen.findByRole('button', { name: /^Remove/ })).toHaveAccessibleName('Remove Amara Okafor');
  await fill({ 'Search members': 'noor' });
  await screen.findByText('No members found');
  await user.keyboard('{Escape}');
  await settled();
  expect(address()).toBe('/groups');
});
