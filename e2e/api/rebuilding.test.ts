import { Streams, systemOrigin } from '@chalkpost/event-store';
import { rosterStream } from '@chalkpost/roster';
import { handIn, query, until } from '@chalkpost/testing';
import { describeOnBoth, describeOnServer } from '../support/installation';
import { newBrowser } from '../support/push-stand-in';
import { dumpReadTables } from '../support/read-tables';
import { postForm } from '../support/students-side';
import { recordReply } from '../support/without-an-inbox';

describeOnServer('a start that is refused', (chalkpost) => {
  it('leaves the read tables of a newer release alone', async () => {
    await (await chalkpost.signUp()).addPerson('Mia');
    await chalkpost.sql(`insert into migrations values ('event-store', 'from a newer release')`);
    await chalkpost.sql(`comment on schema reads is 'from a newer release'`);
    await expect(chalkpost.restart()).rejects.toThrow('newer Chalkpost');
    expect(await query(chalkpost.variables.DATABASE_URL, 'select from reads.people')).toHaveLength(1);
  });
});

describeOnBoth('what is derived from the log', (chalkpost) => {
  const readTables = () => dumpReadTables((text) => chalkpost.sql(text));

  it('comes out the same when rebuilt in one batch, and no mail goes twice', async () => {
    await chalkpost.travelTo('2027-03-01T10:00Z');
    const teacher = await chalkpost.signUp();
    const {
      groupId,
      students: [ann, bob, cy, di],
    } = await teacher.addClass(4);
    chalkpost.mail.refuse = (address) => (address === di.email ? '550 No such user' : undefined);
    const assignmentId = await teacher.create('/assignments', { title: 'Maps', instructions: 'Draw one.' });
    const [first, second] = [await teacher.send({ assignmentId, groupId }), await teacher.send({ groupId })];
    await teacher.send({ assignmentId, groupId, scheduledSendDate: '2027-04-01' });
    await teacher.send({ personIds: [ann.id, cy.id], scheduledSendDate: '2027-04-01' });
    await handIn((await chalkpost.mail.waitFor(ann.email)).link, 'Done');
    const steps = [{ assignmentId }, { assignmentId, waitsForHandIn: true }, { assignmentId }];
    const planId = await teacher.create('/plans', { name: 'Term', steps });
    const runId = await teacher.create(`/plans/${planId}/assign`, {
      personId: ann.id,
      startDate: '2027-03-01',
    });
    await teacher.ok('POST', `/runs/${runId}/shift`, { days: 30, from: '2027-03-02' });
    const club = await teacher.addClass(1);
    const clubRun = await teacher.create(`/plans/${planId}/assign`, {
      groupId: club.groupId,
      startDate: '2027-03-01',
    });
    await chalkpost.travelTo('2027-03-04T11:00Z');
    await teacher.addPerson('Late', { groupIds: [club.groupId] });
    await teacher.ok('POST', `/runs/${clubRun}/skip-step`, { step: 1 });
    await teacher.ok('DELETE', `/groups/${groupId}/members/${bob.id}`);
    await teacher.ok('POST', `/groups/${groupId}/members`, { personId: bob.id, sendOpenHomework: true });
    await teacher.ok('PATCH', `/people/${di.id}`, { email: `right.${di.email}` });
    await teacher.ok('DELETE', `/people/${cy.id}`);
    await teacher.ok('POST', `/instances/${first}/cancel`);
    await teacher.ok('DELETE', `/assignments/${assignmentId}`);
    const weekly = await teacher.create('/assignments', { title: 'Weekly', instructions: 'Read.' });
    const term = { startDate: '2027-06-07', endDate: '2027-06-14', weekdays: [1] };
    await teacher.create('/repeats', { assignmentId: weekly, groupId, ...term });
    await teacher.send({ groupIds: [groupId, club.groupId] });
    await teacher.ok('POST', `/groups/${club.groupId}/members`, { personId: bob.id });
    await teacher.call('POST', '/files?name=map.txt', 'North', { 'content-type': 'text/plain' });
    await recordReply(chalkpost, teacher, second, bob, 'Here it is');
    for (const [action, body] of [
      ['accept-reply', { replyId: 'first' }],
      ['dismiss-reply', { replyId: 'first' }],
      ['extend', { days: 2 }],
      ['remind'],
      ['mark-done'],
      ['reopen'],
      ['review', { score: 7, redo: true }],
    ])
      await teacher.ok('POST', `/instances/${second}/recipients/${bob.id}/${action}`, body);
    const questions = [{ id: 'why', kind: 'long', prompt: 'Why?' }];
    const quiz = await teacher.send({
      quick: { title: 'Quiz', instructions: 'Answer.', type: 'worksheet', questions },
      personId: ann.id,
    });
    await postForm((await teacher.list(`/instances/${quiz}/links`))[0].url, { 'q-why': 'Because' });
    await chalkpost.settle();
    const [{ key }] = await teacher.list(`/instances/${quiz}/questions/why/answers`);
    await teacher.ok('POST', `/instances/${quiz}/questions/why/mark`, { key, points: 1 });
    const { version } = await teacher.get('/new-year');
    const classes = [{ groupId: club.groupId, moveToGroupId: groupId, archive: true }];
    await teacher.ok('POST', '/new-year', { version, classes });
    for (const action of ['archive', 'restore'])
      await teacher.ok('POST', `/people/${club.students[0].id}/${action}`);
    await teacher.ok('POST', `/assignments/${weekly}/tags`, { add: ['Reading'] });
    await teacher.ok('POST', `/assignments/${(await teacher.get(`/instances/${quiz}`)).assignmentId}/keep`);
    await teacher.create('/saved-comments', { text: 'Good' });
    await teacher.create('/rubrics', { name: 'Essay', items: [{ text: 'Clear', points: 1 }] });
    await teacher.ok(
      'DELETE',
      `/auditor-links/${await teacher.create('/auditor-links', { name: 'Ofsted' })}`,
    );
    await teacher.ok('PUT', '/push-subscription', newBrowser().subscription);
    await chalkpost.settle();
    const before = {
      tables: await readTables(),
      head: await chalkpost.head(),
      mails: chalkpost.mail.received.length,
    };
    // That one has a row only while an account is being deleted.
    expect(Object.keys(before.tables).filter((name) => before.tables[name].length === 0)).toEqual([
      'deletions',
    ]);

    await chalkpost.sql(`comment on schema reads is 'from an older release'`);
    await chalkpost.sql('delete from reads.people');
    await chalkpost.sql('delete from due_work');
    await chalkpost.sql(`update notifier_checkpoint set position = ''`);
    await chalkpost.restart();
    await chalkpost.settle();
    expect({
      tables: await readTables(),
      head: await chalkpost.head(),
      mails: chalkpost.mail.received.length,
    }).toEqual(before);

    await chalkpost.travelTo('2027-03-07T12:00Z');
    expect(chalkpost.mail.to(bob.email).at(-1).subject).toMatch(/^Reminder/);
    expect(chalkpost.mail.received.length).toBeGreaterThan(before.mails);
  });

  it('finishes a step across streams whose request died after its first event', async () => {
    const teacher = await chalkpost.signUp();
    const { id: teacherId } = await teacher.get('/profile');
    const mia = await teacher.addPerson('Mia');
    const id = await teacher.send({ personId: mia.id });
    await chalkpost.settle();

    const origin = systemOrigin({
      teacher: teacherId,
      correlationId: 'the request',
      causationId: 'the request',
    });
    const {
      events: [deleted],
    } = await chalkpost
      .part(Streams)
      .execute(rosterStream, teacherId, origin, () => [
        { type: 'PersonDeleted', data: { personId: mia.id } },
      ]);
    await until(
      'the work is canceled',
      async () => (await teacher.get(`/instances/${id}`)).status === 'canceled',
    );
    const [{ body }] = await chalkpost.sql(
      `select body from events where stream = 'instance-${id}' and type = 'RecipientsCanceled'`,
    );
    expect(JSON.parse(body)).toMatchObject({
      actor: 'system',
      correlationId: 'the request',
      causationId: deleted.id,
    });
  });
});
