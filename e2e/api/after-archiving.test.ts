import { DAY } from '@chalkpost/rules';
import { handIn } from '@chalkpost/testing';
import { describeEmbedded } from '../support/installation';

describeEmbedded('after archiving or a new year', (chalkpost) => {
  let teacher;
  const inDays = (days) => new Date(chalkpost.clock.now() + days * DAY).toISOString();
  const day = (days) => inDays(days).slice(0, 10);
  const wait = (days) => chalkpost.travelTo(inDays(days));
  const subjectsTo = ({ email }) => chalkpost.mail.to(email).map(({ subject }) => subject);
  const post = (path, body) => teacher.ok('POST', path, body).finally(() => chalkpost.settle());
  const newYear = async (classes) =>
    post('/new-year', { version: (await teacher.get('/new-year')).version, classes });
  const rowsOf = async (query) => (await teacher.list(`/gradebook?${query}`)).map(({ fullName }) => fullName);

  beforeAll(() => chalkpost.travelTo('2027-03-01T10:00Z'));
  beforeEach(async () => (teacher = await chalkpost.signUp()));

  it('never sends the mail that fell due while somebody was archived', async () => {
    const mia = await teacher.addPerson('Mia');
    const id = await teacher.send({ personId: mia.id, remindersEnabled: false });
    await handIn((await chalkpost.mail.waitFor(mia.email)).link, 'Done');
    await post(`/people/${mia.id}/archive`);
    await post(`/instances/${id}/recipients/${mia.id}/review`, { score: 8, feedback: 'Good' });
    await post(`/people/${mia.id}/restore`);
    await post(`/instances/${id}/correct`, { title: 'Halves', notify: false });
    expect(subjectsTo(mia)).toHaveLength(1);
  });

  it('reminds a restored student, though archiving stopped a reminder on its way', async () => {
    const mia = await teacher.addPerson('Mia');
    const id = await teacher.send({ personId: mia.id, dueDate: inDays(0.1), remindersEnabled: false });
    await wait(1);
    chalkpost.mail.refuse = (address) => (address === mia.email ? '451 Try later' : undefined);
    await post(`/instances/${id}/remind`);
    await post(`/people/${mia.id}/archive`);
    chalkpost.mail.refuse = () => undefined;
    await wait(1);
    await post(`/people/${mia.id}/restore`);
    expect(subjectsTo(mia)).toHaveLength(1);
    expect(await post(`/instances/${id}/remind`)).toMatchObject({ remindedCount: 1 });
    expect(subjectsTo(mia)).toHaveLength(2);
  });

  it('leaves no overdue work waiting for a resend that archiving stopped', async () => {
    const mia = await teacher.addPerson('Mia');
    const id = await teacher.send({ personId: mia.id, dueDate: inDays(0.1), remindersEnabled: false });
    await wait(1);
    chalkpost.mail.refuse = (address) => (address === mia.email ? '451 Try later' : undefined);
    await post(`/instances/${id}/recipients/${mia.id}/resend`);
    await post(`/people/${mia.id}/archive`);
    await wait(15);
    expect(await teacher.list('/sent')).toMatchObject([{ state: 'past', status: 'missed' }]);
    expect(await teacher.get('/dashboard')).toMatchObject({ activeAssignments: 0 });
  });

  it('keeps last year’s shared homework by last year’s classes', async () => {
    const [seven, eight] = [await teacher.addClass(['Mia']), await teacher.addClass(['Tom'])];
    const [mia] = seven.students;
    const groupIds = [seven.groupId, eight.groupId];
    const id = await teacher.send({ groupIds, dueDate: inDays(0.1), remindersEnabled: false });
    await handIn((await chalkpost.mail.waitFor(mia.email)).link, 'Done');
    const lastYear = `to=${day(0)}`;
    const figures = async () => ({
      rows: [await rowsOf(`groupId=${eight.groupId}&${lastYear}`), await rowsOf(lastYear)],
      insights: (await teacher.get(`/insights?groupId=${eight.groupId}&${lastYear}`)).total,
      parts: (await teacher.list(`/instances/${id}/groups`)).map(({ assignedCount }) => assignedCount),
      sent: (await teacher.list('/sent'))[0].groups,
      group: (await teacher.list('/groups')).map(({ toReviewCount }) => toReviewCount),
    });
    await wait(20);
    const before = await figures();
    expect(before).toMatchObject({ rows: [['Tom'], ['Mia', 'Tom']], parts: [1, 1] });

    await newYear([
      { groupId: seven.groupId, moveToGroupId: eight.groupId },
      { groupId: eight.groupId, archivePeople: true },
    ]);
    await teacher.addPerson('Newcomer', { groupIds });
    expect(await figures()).toEqual(before);
    await post(`/people/${mia.id}/archive`);
    await post(`/people/${mia.id}/restore`);
    expect(await figures()).toEqual(before);
  });

  it('shows an archived class nothing of what it shared and is still to come', async () => {
    const [seven, eight] = [await teacher.addClass(['Mia']), await teacher.addClass(['Tom'])];
    const groupIds = [seven.groupId, eight.groupId];
    const assignmentId = await teacher.create('/assignments', { title: 'Weekly', instructions: 'Read.' });
    const scheduled = await teacher.send({ groupIds, scheduledSendDate: day(30) });
    const term = { weekdays: [1], startDate: day(1), endDate: day(7) };
    await post('/repeats', { assignmentId, groupIds, ...term });
    await newYear([{ groupId: seven.groupId, moveToGroupId: eight.groupId, archive: true }]);

    const classesOfStep = async () =>
      (await teacher.list('/sent?search=weekly')).map(({ groups }) => groups.map(({ id }) => id));
    expect(await teacher.list(`/sent?groupId=${seven.groupId}`)).toEqual([]);
    expect(await teacher.get(`/groups/${seven.groupId}`)).toMatchObject({
      activeCount: 0,
      assignmentCount: 0,
    });
    expect(await teacher.list(`/instances/${scheduled}/groups`)).toMatchObject([
      { recipientCount: 0 },
      { recipientCount: 2 },
    ]);
    expect(await classesOfStep()).toEqual([[eight.groupId]]);
    await wait(8);
    expect(await classesOfStep()).toEqual([[eight.groupId]]);
    expect((await teacher.get(`/gradebook?groupId=${seven.groupId}`)).homework).toEqual([]);
  });

  it('restores with an old class nobody who was archived with a later one', async () => {
    const [seven, eight] = [await teacher.addClass(['Mia']), await teacher.addClass(['Tom'])];
    await newYear([{ groupId: seven.groupId, moveToGroupId: eight.groupId, archive: true }]);
    await wait(1);
    await post(`/groups/${eight.groupId}/archive`, { archivePeople: true });
    await post(`/groups/${seven.groupId}/restore`);
    expect(await teacher.list('/people')).toEqual([]);
  });
});
