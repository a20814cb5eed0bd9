import { handIn } from '@chalkpost/testing';
import { describeEmbedded } from '../support/installation';
import { aTerm } from '../support/term';
import { unzipDownload } from '../support/unzip-download';

describeEmbedded('whom a sending goes to', (chalkpost) => {
  const term = aTerm(chalkpost);
  const ids = (...people) => people.map(({ id }) => id);
  const send = (terms) =>
    term.ada.send({
      assignmentId: term.assignmentIds[0],
      dueDate: term.date('03-20'),
      remindersEnabled: false,
      ...terms,
    });
  const add = (...names) => Promise.all(names.map((name) => term.ada.addPerson(name)));
  const namesIn = async (path) => (await term.ada.list(path)).map(({ fullName }) => fullName);

  it('names chosen people wherever a sending is named', async () => {
    const { ada, mia, leo } = term;
    const [ann, zoe] = await add('Ann', 'Zoë');
    const quick = { title: 'Scales', instructions: 'Play them.' };
    const personIds = ids(zoe, mia, leo, ann, mia);
    const { id, assignmentId } = await ada.ok('POST', '/instances', {
      quick,
      keep: true,
      personIds,
      dueDate: term.date('03-20'),
    });
    await chalkpost.settle();
    await handIn(term.lastLinkOf(zoe), 'Done');
    await chalkpost.settle();

    expect(await ada.get(`/instances/${id}`)).toMatchObject({
      assignmentId,
      isReusable: true,
      person: null,
      people: { count: 4, names: ['Ann', 'Leo', 'Mia'] },
      isGroupAssignment: false,
      recipientCount: 4,
    });
    const named = 'Ann, Leo, Mia and 1 more';
    expect(ids(...(await ada.list('/instances?search=zoe&sort=recipient')))).toEqual([id]);
    expect(await ada.list('/inbox')).toMatchObject([{ audience: named }]);
    expect((await ada.get('/gradebook')).homework).toMatchObject([{ to: named }]);
    expect((await ada.get(`/gradebook?groupId=${term.groupId}`)).homework).toEqual([]);
    expect(await namesIn(`/assignments/${assignmentId}/people`)).toEqual(['Ann', 'Leo', 'Mia', 'Zoë']);

    await ada.ok('POST', `/instances/${id}/cancel`);
    const [latest] = await ada.list(`/activity?personId=${mia.id}`);
    expect(latest.description).toBe(`"Scales" was canceled for ${named}`);
  });

  it('follows the chosen until it leaves, and skips those who are gone', async () => {
    const { ada, mia, leo, assignmentIds } = term;
    const [ann, bo, cy, twin] = await add('Ann', 'Bo', 'Cy', 'Mia L');
    const scheduledSendDate = term.date('03-10');
    const id = await send({ personIds: ids(ann, bo, cy, twin, leo), scheduledSendDate });
    const forNobody = await send({
      personIds: ids(ann, bo),
      scheduledSendDate,
      assignmentId: assignmentIds[1],
    });
    expect((await ada.get(`/people/${leo.id}`)).activeCount).toBe(1);
    expect(
      await ada.get(
        `/already-assigned?assignmentId=${assignmentIds[0]}&personIds=${leo.id}&personIds=${mia.id}`,
      ),
    ).toMatchObject({ count: 1, names: ['Leo'] });

    await ada.ok('DELETE', `/people/${ann.id}`);
    await ada.ok('POST', `/people/${bo.id}/erase`);
    await ada.ok('POST', `/people/${cy.id}/archive`);
    await ada.ok('POST', `/people/${twin.id}/merge`, { intoPersonId: mia.id });
    await chalkpost.settle();
    const left = { people: { count: 2, names: ['Leo', 'Mia'] }, recipientCount: 2 };
    expect(await ada.get(`/instances/${id}`)).toMatchObject(left);
    expect(await namesIn(`/instances/${id}/people`)).toEqual(['Leo', 'Mia']);
    expect(ids(...(await ada.list(`/instances?personId=${mia.id}`)))).toEqual([id]);
    expect(await ada.list(`/instances?personId=${cy.id}`)).toEqual([]);
    expect((await ada.get(`/instances/${forNobody}`)).status).toBe('canceled');
    const refused = await ada.call('POST', '/instances', {
      assignmentId: assignmentIds[0],
      personIds: ids(mia, cy),
      dueDate: term.date('03-20'),
    });
    expect([refused.status, refused.body.code]).toEqual([409, 'person-archived']);

    await term.goTo('03-10T10:00');
    expect([mia, leo, ann, bo, cy].map(term.titlesFor)).toEqual([['One'], ['One'], [], [], []]);
    expect(await ada.get(`/instances/${id}`)).toMatchObject(left);
  });

  it('keeps classmates out of what one of the chosen may download', async () => {
    const { ada, mia, leo } = term;
    await send({ personIds: ids(mia, leo) });
    await chalkpost.settle();
    const download = (await unzipDownload(ada, `/people/${mia.id}/export`)).all;
    expect(download).toContain('InstanceCreated');
    expect(download).not.toContain(leo.id);
  });

  it('shows, reminds and extends each class apart', async () => {
    const { ada, mia, leo, groupId } = term;
    const [ann, bo] = await add('Ann', 'Bo');
    const choir = await ada.create('/groups', { name: 'Choir', memberIds: ids(mia, ann, bo) });
    const id = await send({ groupIds: [groupId, choir] });
    await chalkpost.settle();
    await handIn(term.lastLinkOf(leo), 'Done');
    await ada.ok('DELETE', `/groups/${choir}/members/${bo.id}`);
    await chalkpost.settle();

    expect(await ada.list(`/instances/${id}/groups`)).toMatchObject([
      { name: 'Year 7', recipientCount: 2, assignedCount: 2, submittedCount: 1, remindCount: 1 },
      { name: 'Choir', recipientCount: 3, assignedCount: 2, submittedCount: 0, remindCount: 2 },
    ]);
    expect(await ada.list(`/instances/${id}/recipients?groupId=${choir}`)).toMatchObject([
      { fullName: 'Ann', inGroup: { hasLeft: false, alsoIn: [] } },
      { fullName: 'Bo', status: 'canceled', inGroup: { hasLeft: true } },
      { fullName: 'Mia', inGroup: { hasLeft: false, alsoIn: ['Year 7'] } },
    ]);
    expect((await ada.get(`/instances/${id}`)).remindCount).toBe(2);

    const remind = () =>
      ada.call(
        'POST',
        `/instances/${id}/remind`,
        { personIds: ids(mia, leo) },
        { 'idempotency-key': 'once' },
      );
    expect([(await remind()).body.remindedCount, (await remind()).body.remindedCount]).toEqual([1, 1]);
    await chalkpost.settle();
    expect([mia, leo, ann].map((one) => term.titlesFor(one).length)).toEqual([2, 1, 1]);
    expect((await ada.ok('POST', `/instances/${id}/remind`)).remindedCount).toBe(2);

    await ada.ok('POST', `/instances/${id}/extend`, { days: 2, personIds: ids(mia, ann, bo) });
    const dayOf = ({ dueDate }) => dueDate.slice(5, 10);
    expect((await ada.list(`/instances/${id}/groups`)).map(dayOf)).toEqual(['03-20', '03-22']);
    expect(dayOf(await ada.get(`/instances/${id}`))).toBe('03-20');
  });
});
