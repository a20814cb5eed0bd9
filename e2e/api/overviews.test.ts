import { handIn } from '@chalkpost/testing';
import { describeOnBoth } from '../support/installation';

describeOnBoth('what the dashboard and the profiles ask', (chalkpost) => {
  let teacher;
  let groupId;
  let eric;
  let mia;
  const titles = async (query) => (await teacher.list(`/instances?${query}`)).map(({ title }) => title);

  beforeAll(async () => {
    await chalkpost.travelTo('2027-03-01T10:00Z');
    teacher = await chalkpost.signUp();
    ({
      groupId,
      students: [eric, mia],
    } = await teacher.addClass(['Éric', 'Mia']));
    const wrong = await teacher.addPerson('Zed');
    chalkpost.mail.refuse = (address) => (address === wrong.email ? '550 5.1.1 No such user' : undefined);
    const send = async (title, terms) => {
      await teacher.send({
        quick: { title, instructions: '…', description: `About ${title}` },
        remindersEnabled: false,
        ...terms,
      });
      await chalkpost.settle();
    };
    await send('finished', { personId: mia.id });
    await handIn(chalkpost.mail.to(mia.email)[0].link, 'Done');
    await send('Übung', { groupId, dueDate: '2027-03-03' });
    await send('atlas', { personId: eric.id, dueDate: '2027-03-05T16:00', remindersEnabled: true });
    await send('Verbs', { personId: wrong.id, dueDate: '2027-03-20' });
    await send('Maps', { groupId, dueDate: '2027-03-19', scheduledSendDate: '2027-03-10' });
    await send('Bones', { personId: mia.id, dueDate: '2027-03-09' });
    await chalkpost.travelTo('2027-03-05T10:00Z');
  });

  it('counts what needs attention, and lists it', async () => {
    expect(await teacher.get('/dashboard')).toMatchObject({
      activeAssignments: 5,
      scheduled: 1,
      late: 2,
      undelivered: 1,
      pendingSubmissions: 1,
      hasAssigned: true,
    });
    const queries = [
      'needs=late',
      'needs=undelivered',
      'needs=review',
      'scheduled=true',
      'active=true&scheduled=false',
    ];
    expect(await Promise.all(queries.map(titles))).toEqual([
      ['Übung'],
      ['Verbs'],
      ['finished'],
      ['Maps'],
      ['Bones', 'Verbs', 'atlas', 'Übung'],
    ]);
  });

  it('searches titles and recipients, without case or accents', async () => {
    expect(
      await Promise.all(['UBU', 'eric', 'year 7', '%25'].map((word) => titles(`search=${word}`))),
    ).toEqual([['Übung'], ['atlas'], ['Maps', 'Übung'], []]);
    expect((await teacher.get('/instances?active=true&search=a&limit=1')).total).toBe(4);
  });

  it.each([
    ['title', ['atlas', 'Bones', 'Maps', 'Übung', 'Verbs']],
    ['recipient', ['atlas', 'Bones', 'Übung', 'Maps', 'Verbs']],
    ['isGroupAssignment', ['Übung', 'Maps', 'atlas', 'Verbs', 'Bones']],
    ['dueDate', ['Übung', 'atlas', 'Bones', 'Maps', 'Verbs']],
    ['sentAt', ['Verbs', 'Maps', 'Übung', 'atlas', 'Bones']],
    ['lastReminderSent', ['Übung', 'Verbs', 'Maps', 'Bones', 'atlas']],
    ['reminderFrequencyDays', ['Übung', 'Verbs', 'Maps', 'Bones', 'atlas']],
    ['status', ['Übung', 'atlas', 'Bones', 'Verbs', 'Maps']],
  ])('sorts by %s, in both directions and across pages', async (sort, expected) => {
    const query = `active=true&sort=${sort}&direction=asc&limit=3`;
    const { items, nextCursor } = await teacher.get(`/instances?${query}`);
    expect([...items.map(({ title }) => title), ...(await titles(`${query}&cursor=${nextCursor}`))]).toEqual(
      expected,
    );
    expect(await titles(`active=true&sort=${sort}&direction=desc`)).toEqual(expected.toReversed());
  });

  it('gives a person’s and a group’s own figures and homework', async () => {
    expect(await teacher.get(`/people/${mia.id}`)).toMatchObject({ activeCount: 3, doneCount: 1 });
    expect(await teacher.list(`/people/${mia.id}/homework`)).toMatchObject([
      { instance: { title: 'Bones' }, description: 'About Bones', recipient: { status: 'sent' } },
      { instance: { title: 'Maps' }, recipient: null },
      { recipient: { status: 'overdue' } },
      { recipient: { status: 'submitted' } },
    ]);
    expect(await teacher.get(`/groups/${groupId}`)).toMatchObject({ activeCount: 2, doneCount: 0 });
    const [{ id }] = await teacher.list('/instances?needs=late');
    await teacher.ok('POST', `/instances/${id}/mark-done`);
    expect(await teacher.get(`/groups/${groupId}`)).toMatchObject({ activeCount: 1, doneCount: 1 });
  });

  it('says that all is well only while mail is leaving', async () => {
    expect((await teacher.get('/status')).operational).toBe(true);
    chalkpost.mail.refuse = () => '451 4.3.0 Out of order';
    await teacher.send({ groupId });
    await chalkpost.travelTo('2027-03-05T10:20Z');
    expect(await teacher.get('/status')).toMatchObject({
      operational: false,
      parts: [
        { trouble: null },
        { trouble: null },
        { name: 'mail', trouble: expect.stringMatching(/^2 of your messages/) },
      ],
    });
  });
});
