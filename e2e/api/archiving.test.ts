import { DAY } from '@chalkpost/rules';
import { handIn, uniqueAddress } from '@chalkpost/testing';
import { describeEmbedded } from '../support/installation';

describeEmbedded('archiving', (chalkpost) => {
  let teacher;
  const inDays = (days) => new Date(chalkpost.clock.now() + days * DAY).toISOString();
  const wait = (days) => chalkpost.travelTo(inDays(days)).then(() => chalkpost.settle());
  const mailCount = (...addresses) => addresses.flatMap((address) => chalkpost.mail.to(address)).length;
  const namesAt = async (path) => (await teacher.list(path)).map(({ name, fullName }) => name ?? fullName);
  const statusesOf = async (id) =>
    (await teacher.list(`/instances/${id}/recipients`)).map(({ status }) => status);

  async function send(title, days, terms) {
    const id = await teacher.send({
      quick: { title, instructions: 'Do it.' },
      dueDate: inDays(days),
      reminderFrequencyDays: 1,
      ...terms,
    });
    await chalkpost.settle();
    return id;
  }

  async function gradebook(query) {
    const { items } = await teacher.get(`/gradebook?${query}`);
    return items.map(({ fullName, marks }) => [
      fullName,
      ...marks.map(({ status, score }) => score ?? status),
    ]);
  }

  beforeAll(() => chalkpost.travelTo('2027-03-01T10:00Z'));
  beforeEach(async () => (teacher = await chalkpost.signUp()));

  it('takes a class out of the lists, the limits and the mail, and keeps its gradebook', async () => {
    const { groupId, students } = await teacher.addClass(['Leo', 'Mia']);
    const [leo, mia] = students;
    const guardianEmail = uniqueAddress('parent');
    await teacher.ok('PATCH', `/people/${leo.id}`, { guardianEmail });
    const past = await send('Past', 0.1, { groupId });
    await handIn(chalkpost.mail.to(mia.email)[0].link, 'Done');
    await teacher.ok('POST', `/instances/${past}/recipients/${mia.id}/review`, { score: 8 });
    const open = await send('Open', 30, { groupId });
    const coming = await send('Coming', 9, { groupId, scheduledSendDate: inDays(2) });
    const assignmentId = await teacher.create('/assignments', { title: 'Weekly', instructions: 'Do it.' });
    const [startDate, endDate] = [inDays(3), inDays(60)].map((time) => time.slice(0, 10));
    const run = await teacher.create('/repeats', {
      assignmentId,
      groupId,
      weekdays: [1],
      startDate,
      endDate,
    });
    await wait(0.11);
    const mails = mailCount(leo.email, mia.email, guardianEmail);

    for (let tab = 0; tab < 2; tab++)
      await teacher.ok('POST', `/groups/${groupId}/archive`, { archivePeople: true });
    expect([await namesAt('/groups'), await namesAt('/people')]).toEqual([[], []]);
    expect(await namesAt('/people?archived=true')).toEqual(['Leo', 'Mia']);
    expect(await teacher.list('/groups?archived=true')).toMatchObject([
      { id: groupId, memberCount: 2, archivedAt: expect.any(String) },
    ]);
    expect(await teacher.get('/dashboard')).toMatchObject({
      people: 0,
      totalGroups: 0,
      scheduled: 0,
      activeRuns: 0,
    });
    expect((await teacher.get('/billing')).usage).toMatchObject({ people: 0, groups: 0 });
    expect((await teacher.get(`/instances/${coming}`)).status).toBe('canceled');
    expect((await teacher.get(`/runs/${run}`)).status).toBe('canceled');
    const refusals = [
      await teacher.call('POST', '/instances', { assignmentId, groupId, dueDate: inDays(5) }),
      await teacher.call('POST', '/instances', { assignmentId, personId: mia.id, dueDate: inDays(5) }),
      await teacher.call('POST', `/instances/${past}/recipients/${leo.id}/remind`),
    ];
    expect(refusals.map(({ body }) => body.code)).toEqual([
      'group-archived',
      'person-archived',
      'person-archived',
    ]);
    await teacher.ok('POST', `/instances/${past}/recipients/${mia.id}/review`, { score: 9 });

    await wait(15);
    expect(mailCount(leo.email, mia.email, guardianEmail)).toBe(mails);
    const marks = [
      ['Leo', 'missed'],
      ['Mia', 9],
    ];
    expect(await gradebook(`groupId=${groupId}`)).toEqual(marks);
    expect(await gradebook('to=2027-07-31')).toEqual(marks);
    expect(await gradebook('')).toEqual([]);
    const replayed = await teacher.get('/history/state');
    expect([...replayed.groups, ...replayed.people].map(({ archived }) => archived)).toEqual([
      true,
      true,
      true,
    ]);

    await teacher.ok('POST', `/groups/${groupId}/restore`);
    expect(await namesAt('/people')).toEqual(['Leo', 'Mia']);
    expect([await statusesOf(open), await statusesOf(past)]).toEqual([
      ['sent', 'sent'],
      ['missed', 'done'],
    ]);
  });

  it('does not chase an archived group’s work, though its members stay', async () => {
    const { groupId, students } = await teacher.addClass(['Leo']);
    await send('Past', 0.1, { groupId });
    await wait(0.11);
    const mails = mailCount(students[0].email);
    await teacher.ok('POST', `/groups/${groupId}/archive`);
    await wait(3);
    expect(mailCount(students[0].email)).toBe(mails);
    expect(await teacher.list('/people')).toMatchObject([{ fullName: 'Leo', groups: [] }]);
  });

  it('moves classes up once, and leaves last year’s work in last year’s gradebook', async () => {
    const [seven, eight] = [await teacher.addClass(['Mia']), await teacher.addClass(['Tom'])];
    for (const { groupId } of [seven, eight]) await send('Past', 1, { groupId, remindersEnabled: false });
    await wait(20);
    const request = {
      version: (await teacher.get('/new-year')).version,
      classes: [
        { groupId: seven.groupId, moveToGroupId: eight.groupId },
        { groupId: eight.groupId, name: 'Year 8', archivePeople: true },
      ],
    };
    await teacher.ok('POST', '/new-year', request);
    expect(await teacher.call('POST', '/new-year', request)).toMatchObject({
      status: 409,
      body: { code: 'roster-changed' },
    });
    await chalkpost.settle();
    expect(await teacher.list('/people')).toMatchObject([{ fullName: 'Mia', groups: [{ name: 'Year 8' }] }]);
    expect(await gradebook(`groupId=${seven.groupId}`)).toEqual([['Mia', 'missed']]);
    expect(await gradebook(`groupId=${eight.groupId}`)).toEqual([['Mia'], ['Tom', 'missed']]);
  });

  it('restores whoever next year’s list names, into a new group of the old name', async () => {
    const { groupId, students } = await teacher.addClass(['Leo', 'Mia', 'Zoe']);
    await teacher.ok('PATCH', `/groups/${groupId}`, { name: '7B' });
    await teacher.ok('POST', `/groups/${groupId}/archive`, { archivePeople: true });
    const list = `Name,Email,Class\nLeo,${students[0].email},7B\nMia,${students[1].email},7B\n`;
    const { body } = await teacher.call('POST', '/people/import?except=add.1', list);
    expect(body).toMatchObject({ people: [{ fullName: 'Leo', restored: true }], newGroups: ['7B'] });
    expect(await teacher.list('/people')).toMatchObject([{ id: students[0].id, groups: [{ name: '7B' }] }]);
    expect(await namesAt('/people?archived=true')).toEqual(['Mia', 'Zoe']);
  });
});
