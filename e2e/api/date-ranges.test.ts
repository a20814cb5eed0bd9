import { describeOnBoth } from '../support/installation';

describeOnBoth('a range of dates', (chalkpost) => {
  let teacher, groupId, students;
  const names = async (path) => (await teacher.list(path)).map((row) => row.name ?? row.fullName);

  // Nobody hands in. New York's clocks go forward on Sunday 14 March.
  beforeAll(async () => {
    await chalkpost.travelTo('2027-03-12T15:00Z');
    teacher = await chalkpost.signUp({ timeZone: 'America/New_York' });
    ({ groupId, students } = await teacher.addClass(['Ann', 'Ben']));
    for (const dueDate of ['2027-03-13', '2027-03-14T00:00', '2027-03-15T23:59:59.900', '2027-03-16T00:00'])
      await teacher.send({ groupId, dueDate, remindersEnabled: false });
    await chalkpost.settle();
    await chalkpost.travelTo('2027-03-16T15:00Z');
  });

  it('is exact at its edges, in Insights, the gradebook and its export', async () => {
    const range = 'from=2027-03-14&to=2027-03-15';
    expect(await teacher.get(`/insights?${range}`)).toMatchObject({
      total: { owed: 4 },
      weeks: [
        { monday: '2027-03-08', from: '2027-03-14', to: '2027-03-14', owed: 2 },
        { monday: '2027-03-15', from: '2027-03-15', to: '2027-03-15', owed: 2 },
      ],
    });
    expect(await teacher.list(`/insights/people?${range}`)).toMatchObject([{ owed: 2 }, { owed: 2 }]);
    expect(await teacher.list(`/insights/groups?${range}`)).toMatchObject([{ owed: 4 }]);
    expect(await names(`/insights/slipping?${range}`)).toEqual([]);
    expect(await teacher.get(`/gradebook?${range}`)).toMatchObject({
      homeworkCount: 2,
      items: [{ totals: { assigned: 2 } }, { totals: { assigned: 2 } }],
    });
    const { text, headers } = await teacher.call('GET', `/gradebook.csv?layout=list&${range}`);
    expect(text.trim().split('\n')).toHaveLength(1 + 4);
    expect(headers.get('content-disposition')).toContain('Gradebook from 2027-03-14 to 2027-03-15.csv');
    expect(await teacher.get('/insights?from=2027-04-01')).toMatchObject({ total: { owed: 0 }, weeks: [] });
  });

  it.each([
    ['from=2027-02-30', 'from must be'],
    ['from=2027-03-02&to=2027-03-01', 'must not be after'],
    ['weeks=4&from=2027-03-01', 'not both'],
  ])('refuses %s', async (query, cause) => {
    expect(await teacher.call('GET', `/insights/slipping?${query}`)).toMatchObject({
      status: 400,
      body: { detail: expect.stringContaining(cause) },
    });
  });

  it('brings back the archived, who are never slipping', async () => {
    const { total } = await teacher.get('/insights');
    await teacher.ok('POST', `/people/${students[0].id}/archive`, {});
    await chalkpost.settle();
    expect(await names('/insights/slipping?from=2027-03-01')).toEqual(['Ben']);
    await teacher.ok('POST', `/groups/${groupId}/archive`, {});
    await chalkpost.settle();

    expect((await teacher.get('/insights')).total).toEqual(total);
    for (const path of ['slipping', `slipping?groupId=${groupId}`, 'groups'])
      expect(await names(`/insights/${path}`)).toEqual([]);
    expect(await names('/insights/people')).toEqual(['Ben']);
    for (const query of ['from=2027-03-01', `groupId=${groupId}`]) {
      expect(await teacher.list(`/insights/groups?${query}`)).toMatchObject([{ owed: 8, archived: true }]);
      expect(await teacher.list(`/insights/people?${query}`)).toMatchObject([
        { name: 'Ann', owed: 4, archived: true },
        { name: 'Ben', owed: 4, archived: false },
      ]);
    }
    expect(await teacher.list('/gradebook/groups')).toMatchObject([{ archived: true, deleted: false }]);
  });
});
