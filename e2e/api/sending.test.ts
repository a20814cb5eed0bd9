import { Settings } from '@chalkpost/config';
import { handIn, openPage, uniqueAddress } from '@chalkpost/testing';
import { describeEmbedded } from '../support/installation';

describeEmbedded('sending homework', (chalkpost) => {
  let teacher;
  const subjectsFor = ({ email }) => chalkpost.mail.to(email).map(({ subject }) => subject.split(' ')[0]);
  const recipientsOf = (id) => teacher.list(`/instances/${id}/recipients`);
  const statusesOf = async (id) => (await recipientsOf(id)).map(({ status }) => status);

  beforeEach(async () => {
    await chalkpost.travelTo('2027-03-01T02:00Z');
    teacher = await chalkpost.signUp({ timeZone: 'Asia/Taipei' });
  });

  it('gives each student a personal mail, in text and HTML, from the teacher', async () => {
    await teacher.ok('PATCH', '/profile', { displayName: 'Ms Byron' });
    const mia = await teacher.addPerson('Mia Lee');
    const leo = await teacher.addPerson('Leo Lee', { email: mia.email });
    const groupId = await teacher.create('/groups', { name: '7b', memberIds: [mia.id, leo.id] });
    const id = await teacher.send({ groupId, dueDate: '2027-06-11T16:00' });
    await chalkpost.settle();

    const [toLeo, toMia] = chalkpost.mail
      .to(mia.email)
      .toSorted((a, b) => a.subject.localeCompare(b.subject));
    expect(toLeo.subject).toBe('Homework for Leo Lee: Fractions');
    expect(toMia).toMatchObject({
      from: { name: 'Ms Byron' },
      replyTo: [{ address: teacher.email }],
      to: [{ name: 'Mia Lee' }],
    });
    for (const words of [
      'Hi Mia Lee',
      'Do page 12.',
      'Friday, 11 June 2027 at 16:00 (Asia/Taipei)',
      toMia.link,
    ]) {
      expect(toMia.text).toContain(words);
      expect(toMia.html).toContain(words);
    }

    await handIn(toMia.link, 'Three quarters');
    expect(await teacher.get(`/instances/${id}`)).toMatchObject({
      status: 'sent',
      dueDate: '2027-06-11T08:00:00.000Z',
      recipientCount: 2,
      submittedCount: 1,
    });
    expect(await recipientsOf(id)).toMatchObject([
      { fullName: 'Leo Lee', status: 'sent', delivery: 'sent', submittedAt: null },
      {
        fullName: 'Mia Lee',
        status: 'submitted',
        delivery: 'sent',
        submittedAt: expect.stringMatching(/^2027-03-01/),
      },
    ]);
    expect(await teacher.list('/submissions')).toMatchObject([
      { instanceId: id, personId: mia.id, answer: 'Three quarters', late: false },
    ]);
    expect((await teacher.list('/activity')).slice(0, 4).map(({ description }) => description)).toEqual([
      'Mia Lee handed in "Fractions"',
      '"Fractions" was sent to 2 people in 7b',
      '2 people joined 7b',
      '7b was created',
    ]);
    expect(await teacher.list('/assignments')).toEqual([]);
  });

  it('asks for a reply, and gives no link, where students could not open one', async () => {
    const mia = await teacher.addPerson('Mia');
    chalkpost.part(Settings).studentLinks = false;
    await teacher.send({ personId: mia.id });
    const { text, html } = await chalkpost.mail.waitFor(mia.email);
    chalkpost.part(Settings).studentLinks = true;
    for (const part of [text, html]) {
      expect(part).toContain('To hand in, reply to this mail.');
      expect(part).not.toContain('localhost');
    }
  });

  it('scenario 8: holds scheduled work until its time, and then sends the newest text to the members of that moment', async () => {
    const {
      groupId,
      students: [mia],
    } = await teacher.addClass(['Mia']);
    const assignmentId = await teacher.create('/assignments', { title: 'Draft', instructions: 'Later.' });
    const id = await teacher.send({
      assignmentId,
      groupId,
      scheduledSendDate: '2027-03-05',
      reminderFrequencyDays: 1,
    });
    await teacher.ok('PATCH', `/assignments/${assignmentId}`, { title: 'Final' });
    const zoe = await teacher.addPerson('Zoe', { groupIds: [groupId] });
    await chalkpost.travelTo('2027-03-05T00:50Z');
    expect(subjectsFor(mia)).toEqual([]);
    expect(await teacher.get(`/instances/${id}`)).toMatchObject({
      status: 'pending',
      title: 'Final',
      recipientCount: 2,
      sentAt: null,
    });

    await chalkpost.travelTo('2027-03-05T01:00Z');
    await teacher.ok('PATCH', `/assignments/${assignmentId}`, { title: 'Too late' });
    expect(chalkpost.mail.to(zoe.email).map(({ subject }) => subject)).toEqual(['Homework for Zoe: Final']);
    expect(await teacher.get(`/instances/${id}`)).toMatchObject({ status: 'sent', title: 'Final' });
  });

  it('reminds only those who still owe the work, and moves through the statuses with the clock', async () => {
    const {
      groupId,
      students: [ann, bob],
    } = await teacher.addClass(['Ann', 'Bob']);
    const id = await teacher.send({ groupId, dueDate: '2027-03-05T16:00' });
    await handIn((await chalkpost.mail.waitFor(ann.email)).link, 'Done');
    const seenAt = async (time) => {
      await chalkpost.travelTo(time);
      const active = (await teacher.list('/instances?active=true')).length;
      expect((await teacher.get('/dashboard')).activeAssignments).toBe(active);
      return [(await teacher.get(`/instances/${id}`)).status, active, ...subjectsFor(bob)];
    };
    expect(await seenAt('2027-03-04T03:00Z')).toEqual(['sent', 1, 'Homework', 'Reminder']);
    expect(await seenAt('2027-03-05T07:00Z')).toEqual(['due', 1, 'Homework', 'Reminder']);
    expect(await seenAt('2027-03-05T09:00Z')).toEqual(['overdue', 1, 'Homework', 'Reminder', 'Overdue']);
    expect(await seenAt('2027-03-20T09:00Z')).toEqual(['missed', 0, 'Homework', 'Reminder', 'Overdue']);
    expect(subjectsFor(ann)).toEqual(['Homework']);
    const [homework, reminder] = chalkpost.mail.to(bob.email);
    expect(reminder).toMatchObject({ inReplyTo: homework.messageId, link: homework.link });

    await handIn(homework.link, 'Sorry');
    expect((await recipientsOf(id))[1]).toMatchObject({ status: 'submitted', late: true });
    expect((await teacher.get(`/instances/${id}`)).status).toBe('completed');
  });

  it('cancels, by the time that it answers, the work of someone deleted, removed or let off', async () => {
    const {
      groupId,
      students: [ann, bob, cy, di],
    } = await teacher.addClass(['Ann', 'Bob', 'Cy', 'Di']);
    const id = await teacher.send({ groupId });
    await chalkpost.settle();
    await teacher.ok('DELETE', `/people/${ann.id}`);
    await teacher.ok('DELETE', `/groups/${groupId}/members/${bob.id}`);
    await teacher.ok('POST', `/instances/${id}/recipients/${cy.id}/cancel`);
    expect(await statusesOf(id)).toEqual(['canceled', 'canceled', 'canceled', 'sent']);
    expect(await teacher.get(`/instances/${id}`)).toMatchObject({ recipientCount: 4, canceledCount: 3 });

    await chalkpost.travelTo('2027-03-04T03:00Z');
    expect([ann, bob, cy, di].map((student) => subjectsFor(student).length)).toEqual([1, 1, 1, 2]);
    expect((await openPage(chalkpost.mail.to(ann.email)[0].link)).status).toBe(404);
    expect((await handIn(chalkpost.mail.to(bob.email)[0].link, 'Too late')).status).toBe(409);
    await teacher.ok('POST', `/instances/${id}/cancel`);
    expect((await teacher.get(`/instances/${id}`)).status).toBe('canceled');
  });

  it.each(['assignments', 'groups'])(
    'cancels scheduled work when one of the %s is deleted, and leaves sent work open',
    async (kind) => {
      const {
        groupId,
        students: [mia],
      } = await teacher.addClass(['Mia']);
      const assignmentId = await teacher.create('/assignments', { title: 'Maps', instructions: 'Draw one.' });
      await teacher.send({ assignmentId, groupId, remindersEnabled: false });
      await teacher.send({ assignmentId, groupId, scheduledSendDate: '2027-03-05' });
      await chalkpost.settle();
      expect((await teacher.get(`/assignments/${assignmentId}`)).scheduledCount).toBe(1);
      await teacher.ok('DELETE', `/${kind}/${kind === 'groups' ? groupId : assignmentId}`);
      expect((await teacher.list('/instances')).map(({ status }) => status)).toEqual(['canceled', 'sent']);
      await chalkpost.travelTo('2027-03-06');
      expect(subjectsFor(mia)).toEqual(['Homework']);
      expect((await teacher.get('/billing')).usage).toMatchObject({ assignments: 1, messages: 1 });
    },
  );

  it('scenario 15: offers a new member the open homework, sends the scheduled one, and nothing twice when they rejoin', async () => {
    const { groupId } = await teacher.addClass(['Mia']);
    const send = (title, terms) =>
      teacher.send({ groupId, quick: { title, instructions: '…' }, remindersEnabled: false, ...terms });
    await send('Past', { dueDate: '2027-03-02' });
    const open = await send('Open');
    const scheduled = await send('Scheduled', { scheduledSendDate: '2027-03-08' });
    await chalkpost.travelTo('2027-03-03');
    expect(await teacher.list(`/instances?groupId=${groupId}&offered=true`)).toMatchObject([{ id: open }]);
    const zoe = await teacher.addPerson('Zoe');
    const join = () =>
      teacher.ok('POST', `/groups/${groupId}/members`, { personId: zoe.id, sendOpenHomework: true });
    await join();
    await chalkpost.travelTo('2027-03-09');
    await teacher.ok('DELETE', `/groups/${groupId}/members/${zoe.id}`);
    await join();
    await chalkpost.settle();
    expect(chalkpost.mail.to(zoe.email).map(({ subject }) => subject)).toEqual([
      'Homework for Zoe: Open',
      'Homework for Zoe: Scheduled',
    ]);
    expect(await teacher.list(`/instances?personId=${zoe.id}`)).toMatchObject([
      { id: scheduled },
      { id: open },
    ]);
    expect(await statusesOf(open)).toEqual(['sent', 'sent']);
  });

  it('scenario 14: keeps siblings who share an address apart', async () => {
    const email = uniqueAddress('parent');
    const memberIds = [
      (await teacher.addPerson('Leo Lee', { email })).id,
      (await teacher.addPerson('Mia Lee', { email })).id,
    ];
    const id = await teacher.send({ groupId: await teacher.create('/groups', { name: 'Lees', memberIds }) });
    await chalkpost.settle();
    const [leos, mias] = chalkpost.mail
      .to(email)
      .sort((one, other) => one.subject.localeCompare(other.subject));
    expect([leos.subject, mias.subject]).toEqual([
      'Homework for Leo Lee: Fractions',
      'Homework for Mia Lee: Fractions',
    ]);
    await handIn(mias.link, 'Mia’s answer');
    expect(await statusesOf(id)).toEqual(['sent', 'submitted']);
    expect((await openPage(leos.link)).text).not.toContain('Mia');
  });

  it('scenario 16: keeps the same homework in two terms apart', async () => {
    const mia = await teacher.addPerson('Mia');
    const assignmentId = await teacher.create('/assignments', { title: 'Maps', instructions: 'Draw one.' });
    const spring = await teacher.send({ assignmentId, personId: mia.id, dueDate: '2027-03-08' });
    const { link } = await chalkpost.mail.waitFor(mia.email);
    await handIn(link, 'In spring');
    await chalkpost.travelTo('2027-09-01');
    const autumn = await teacher.send({ assignmentId, personId: mia.id, dueDate: '2027-09-08' });
    await chalkpost.settle();
    await handIn(link, 'By the old link');
    expect([await statusesOf(spring), await statusesOf(autumn)]).toEqual([['submitted'], ['sent']]);
  });

  it('moves an instance until it is sent', async () => {
    const mia = await teacher.addPerson('Mia');
    const id = await teacher.send({
      personId: mia.id,
      scheduledSendDate: '2027-03-03',
      dueDate: '2027-03-10',
    });
    const move = (dates) => teacher.call('PATCH', `/instances/${id}`, dates);
    expect((await move({ scheduledSendDate: '2027-03-11' })).body.code).toBe('due-before-send');
    await move({ scheduledSendDate: '2027-03-11T14:30', dueDate: '2027-03-18' });
    await chalkpost.travelTo('2027-03-04');
    expect(subjectsFor(mia)).toEqual([]);
    expect(await teacher.get(`/instances/${id}`)).toMatchObject({
      scheduledSendDate: '2027-03-11T06:30:00.000Z',
    });
    await move({ scheduledSendDate: null });
    expect((await chalkpost.mail.waitFor(mia.email)).text).toContain('Due Thursday, 18 March 2027 at 23:59');
    expect((await move({ dueDate: '2027-03-19' })).body.code).toBe('already-sent');
  });
});
