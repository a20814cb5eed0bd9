import { Settings } from '@chalkpost/config';
import { gate, handIn, openPage, until } from '@chalkpost/testing';
import { describeOnBoth } from './installation';

describeOnBoth('sending homework', (chalkpost) => {
  let teacher;
  const subjectsFor = ({ email }) => chalkpost.mail.to(email).map(({ subject }) => subject.split(' ')[0]);
  const recipientsOf = (id) => teacher.list(`/instances/${id}/recipients`);
  const statusesOf = async (id) => (await recipientsOf(id)).map(({ status }) => status);

  beforeEach(async () => {
    Object.assign(chalkpost.mail, { refuse: undefined, beforeAccepting: undefined });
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

  it('holds scheduled work until its time, and then sends the newest text to the members of that moment', async () => {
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

  it('offers a new member the open homework, and sends nothing twice when they rejoin', async () => {
    const { groupId } = await teacher.addClass(['Mia']);
    await teacher.send({ groupId, dueDate: '2027-03-02', remindersEnabled: false });
    const open = await teacher.send({ groupId, remindersEnabled: false });
    await chalkpost.travelTo('2027-03-03');
    expect(await teacher.list(`/instances?groupId=${groupId}&offered=true`)).toMatchObject([{ id: open }]);
    const zoe = await teacher.addPerson('Zoe');
    const join = () =>
      teacher.ok('POST', `/groups/${groupId}/members`, { personId: zoe.id, sendOpenHomework: true });
    await join();
    await chalkpost.settle();
    await teacher.ok('DELETE', `/groups/${groupId}/members/${zoe.id}`);
    await join();
    await chalkpost.settle();
    expect(subjectsFor(zoe)).toEqual(['Homework']);
    expect(await teacher.list(`/instances?personId=${zoe.id}`)).toMatchObject([{ id: open }]);
    expect(await statusesOf(open)).toEqual(['sent', 'sent']);
  });

  it('retries a passing failure, shows a lasting one, and resends to a corrected address alone', async () => {
    const {
      groupId,
      students: [ann, bob],
    } = await teacher.addClass(['Ann', 'Bob']);
    chalkpost.mail.refuse = (address) =>
      ({ [ann.email]: '450 4.2.0 Try later', [bob.email]: '550 5.1.1 No such user' })[address];
    const id = await teacher.send({ groupId });
    await chalkpost.settle();
    expect(await recipientsOf(id)).toMatchObject([
      { delivery: 'queued' },
      { delivery: 'failed', deliveryDetail: '550 5.1.1 No such user' },
    ]);

    chalkpost.mail.refuse = undefined;
    await teacher.ok('PATCH', `/people/${bob.id}`, { email: `right.${bob.email}` });
    await chalkpost.travelTo('2027-03-01T03:00Z');
    expect([ann, bob, { email: `right.${bob.email}` }].map(subjectsFor)).toEqual([
      ['Homework'],
      [],
      ['Homework'],
    ]);
    expect(await recipientsOf(id)).toMatchObject([
      { delivery: 'sent' },
      { delivery: 'sent', deliveryDetail: null },
    ]);
  });

  it.each(['corrected', 'resent'])(
    'does not leave mail waiting for its next try once it is %s',
    async (action) => {
      const mia = await teacher.addPerson('Mia');
      chalkpost.mail.refuse = () => '450 4.1.2 Domain not found';
      const id = await teacher.send({ personId: mia.id });
      await chalkpost.settle();
      await chalkpost.sql(`update due_work set due_at = due_at + 1800000 where key = 'mail ${id} ${mia.id}'`);
      chalkpost.mail.refuse = undefined;
      const email = action === 'corrected' ? `right.${mia.email}` : mia.email;
      if (action === 'corrected') await teacher.ok('PATCH', `/people/${mia.id}`, { email });
      else await teacher.ok('POST', `/instances/${id}/recipients/${mia.id}/resend`);
      await chalkpost.settle();
      expect(subjectsFor({ email })).toEqual(['Homework']);
    },
  );

  it('records the others while one recipient stalls, and repeats only that one after a stop', async () => {
    const { groupId, students } = await teacher.addClass(25);
    const answered = gate();
    chalkpost.mail.beforeAccepting = ({ recipients }) =>
      recipients[0] === students[0].email ? answered.opened : undefined;
    const id = await teacher.send({ groupId });
    await until(
      'the others are recorded',
      async () => (await statusesOf(id)).filter((status) => status === 'sent').length === 24,
    );
    await chalkpost.restart();
    answered.open();
    await chalkpost.settle();
    expect(students.map((student) => subjectsFor(student).length)).toEqual([2, ...Array(24).fill(1)]);
  });

  it('sends no more after a cancel than was already on the wire', async () => {
    const { groupId, students } = await teacher.addClass(20);
    const mailed = () => students.flatMap(subjectsFor).length;
    const answered = gate();
    chalkpost.mail.beforeAccepting = () => answered.opened;
    const id = await teacher.send({ groupId });
    await until('every connection is busy', () => mailed() === 5);
    await teacher.ok('POST', `/instances/${id}/cancel`);
    answered.open();
    await chalkpost.settle();
    expect(mailed()).toBe(5);
  });

  it('repeats nothing when it is stopped in the middle of a sending', async () => {
    const { groupId, students } = await teacher.addClass(20);
    const answered = gate();
    chalkpost.mail.beforeAccepting = () => answered.opened;
    await teacher.send({ groupId });
    await until('every connection is busy', () => students.flatMap(subjectsFor).length === 5);
    const restarted = chalkpost.restart();
    await until('it has begun to stop', () =>
      fetch(`${chalkpost.url}/healthz`).then(
        () => false,
        () => true,
      ),
    );
    answered.open();
    await restarted;
    await chalkpost.settle();
    expect(students.map(subjectsFor)).toEqual(Array(20).fill(['Homework']));
  });

  it('gives up after three days, and sends again when asked', async () => {
    const mia = await teacher.addPerson('Mia');
    chalkpost.mail.refuse = () => '451 4.3.0 Out of order';
    const id = await teacher.send({ personId: mia.id });
    await chalkpost.travelTo('2027-03-04T03:00Z');
    expect(await teacher.get(`/instances/${id}`)).toMatchObject({ status: 'pending', undeliveredCount: 1 });
    chalkpost.mail.refuse = undefined;
    await teacher.ok('POST', `/instances/${id}/recipients/${mia.id}/resend`);
    await chalkpost.settle();
    expect(subjectsFor(mia)).toEqual(['Homework']);
  });

  it('ends the link that went to a wrong address, even while that mail is on its way', async () => {
    const mia = await teacher.addPerson('Mia');
    const accepted = gate();
    chalkpost.mail.beforeAccepting = () => accepted.opened;
    await teacher.send({ personId: mia.id });
    const wrong = await chalkpost.mail.waitFor(mia.email);
    await teacher.ok('PATCH', `/people/${mia.id}`, { email: `right.${mia.email}` });
    accepted.open();
    const right = await chalkpost.mail.waitFor(`right.${mia.email}`);
    expect([(await openPage(wrong.link)).status, (await openPage(right.link)).status]).toEqual([404, 200]);
  });
});
