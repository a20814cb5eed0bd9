import { describeOnBoth } from '../support/installation';

describeOnBoth('finding people and groups', (chalkpost) => {
  let teacher, groupId, amara, chidi, leo;
  const found = async (path) => (await teacher.get(path)).items;
  const names = async (path) => (await found(path)).map(({ fullName, name }) => fullName ?? name);

  beforeAll(async () => {
    teacher = await chalkpost.signUp();
    const add = (fullName, email) => teacher.create('/people', { fullName, email });
    amara = await add('Amara Okafor', 'okafor@home.example');
    chidi = await add('Chidi Okafor', 'okafor@home.example');
    leo = await add('Leo Fischer', 'leo@home.example');
    groupId = await teacher.create('/groups', { name: 'Year 9 English', memberIds: [amara, leo] });
  });

  it('finds a name that differs by an accent or a letter', async () => {
    const groups = [{ id: groupId, name: 'Year 9 English' }];
    for (const fullName of ['Léo Fischer', 'Leo Fisher']) {
      const query = new URLSearchParams({ fullName, email: 'other@home.example' });
      expect(await found(`/people/similar?${query}`)).toMatchObject([{ id: leo, groups }]);
    }
    expect(await found('/people/similar?fullName=Noor+Haddad&email=noor@home.example')).toEqual([]);
  });

  it('finds a group that differs by case and punctuation', async () => {
    expect(await found('/groups/similar?name=year+9,+english')).toEqual([
      { id: groupId, name: 'Year 9 English', memberCount: 2 },
    ]);
    expect(await found('/groups/similar?name=Chess')).toEqual([]);
  });

  it('lists everybody at one address, and those outside a group', async () => {
    expect(await names('/people?email=okafor@home.example')).toEqual(['Amara Okafor', 'Chidi Okafor']);
    expect(await found(`/people?notInGroupId=${groupId}`)).toMatchObject([{ id: chidi }]);
  });

  it('searches a group’s members and the history’s subjects', async () => {
    expect(await names(`/groups/${groupId}/members?search=${encodeURIComponent('OKAFÖR')}`)).toEqual([
      'Amara Okafor',
    ]);
    expect(await names('/history/subjects?kind=person&search=leo')).toEqual(['Leo Fischer']);
  });
});
