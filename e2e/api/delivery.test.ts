import { gate, openPage, startSmtpServer, until } from '@chalkpost/testing';
import { describeOnServer } from '../support/installation';

describeOnServer('delivering mail', (chalkpost) => {
  let teacher;
  const subjectsFor = ({ email }) => chalkpost.mail.to(email).map(({ subject }) => subject.split(' ')[0]);
  const recipientsOf = (id) => teacher.list(`/instances/${id}/recipients`);
  const statusesOf = async (id) => (await recipientsOf(id)).map(({ status }) => status);

  beforeEach(async () => {
    Object.assign(chalkpost.mail, {
      refuse: undefined,
      refuseMessage: undefined,
      beforeAccepting: undefined,
    });
    await chalkpost.travelTo('2027-03-01T02:00Z');
    teacher = await chalkpost.signUp({ timeZone: 'Asia/Taipei' });
  });

  it('scenario 10: when the mail server drops after 25 of 60, each gets one', async () => {
    const { groupId, students } = await teacher.addClass(60);
    const first = chalkpost.mail;
    const reached = () => students.flatMap(subjectsFor).length;
    let admitted = 0;
    first.refuse = () => (++admitted > 25 ? '421 4.3.2 Shutting down' : undefined);
    const id = await teacher.send({ groupId });
    await until('25 have arrived', () => reached() === 25);
    await chalkpost.settle();
    await first.stop();
    for (const minute of [1, 2, 3]) await chalkpost.travelTo(`2027-03-01T02:0${minute}Z`);
    const waiting = (await teacher.list(`/instances/${id}/recipients?limit=60`)).filter(
      ({ sentAt }) => !sentAt,
    );
    expect(waiting).toMatchObject(Array(35).fill({ delivery: 'queued', deliveryFault: 'server' }));

    chalkpost.mail = await startSmtpServer(Number(new URL(first.url).port));
    chalkpost.mail.received.push(...first.received);
    await chalkpost.travelTo('2027-03-01T03:00Z');
    expect(students.map(subjectsFor)).toEqual(Array(60).fill(['Homework']));
  });

  it('scenario 11: retries five passing failures, names the lasting one, and resends to its corrected address alone', async () => {
    const { groupId, students } = await teacher.addClass(['Ann', 'Bob', 'Cy', 'Di', 'Ed', 'Flo', 'Gus']);
    const [ann, bob, ...greylisted] = students;
    chalkpost.mail.refuse = (address) => {
      if (address === bob.email) return '550 5.1.1 No such user';
      return address === ann.email ? undefined : '450 4.2.0 Try later';
    };
    const id = await teacher.send({ groupId });
    await chalkpost.settle();
    expect(await recipientsOf(id)).toMatchObject([
      { delivery: 'sent' },
      {
        fullName: 'Bob',
        delivery: 'failed',
        deliveryDetail: '550 5.1.1 No such user',
        deliveryFault: 'recipient',
      },
      ...greylisted.map(() => ({ delivery: 'queued' })),
    ]);
    expect(await teacher.list('/activity')).toContainEqual(
      expect.objectContaining({ activityType: 'email_failed', personName: 'Bob' }),
    );

    chalkpost.mail.refuse = undefined;
    const email = `right.${bob.email}`;
    await teacher.ok('PATCH', `/people/${bob.id}`, { email });
    await chalkpost.travelTo('2027-03-01T03:00Z');
    expect([ann, { email }, ...greylisted].map(subjectsFor)).toEqual(Array(7).fill(['Homework']));
    expect(subjectsFor(bob)).toEqual([]);
    expect(await recipientsOf(id)).toMatchObject(Array(7).fill({ delivery: 'sent', deliveryDetail: null }));
    expect(await teacher.list(`/mails?personId=${bob.id}`)).toMatchObject([
      { address: email, outcome: 'sent' },
      { address: bob.email, outcome: 'failed', detail: '550 5.1.1 No such user' },
    ]);
  });

  it('blames nobody for a bad password, does not hammer the login, and sends once it is mended', async () => {
    const { groupId, students } = await teacher.addClass(30);
    const login = (password) => ({ SMTP_URL: chalkpost.mail.url.replace('//', `//ada:${password}@`) });
    await chalkpost.restart(login('wrong'));
    const id = await teacher.send({ groupId });
    await chalkpost.settle();
    expect(chalkpost.mail.logins.length).toBeLessThan(30);
    for (const minute of [1, 2]) await chalkpost.travelTo(`2027-03-01T02:0${minute}Z`);
    expect(await recipientsOf(id)).toMatchObject(
      Array(30).fill({
        delivery: 'queued',
        deliveryFault: 'server',
        deliveryDetail: expect.stringContaining('535'),
      }),
    );
    await chalkpost.restart(login('right'));
    await chalkpost.settle();
    expect(students.map(subjectsFor)).toEqual(Array(30).fill(['Homework']));
  });

  it('keeps a class’s mail for as long as the sender is refused, tells every teacher, and then sends it', async () => {
    const colleague = await chalkpost.signUp();
    const cause = async () => (await colleague.get('/status')).parts.at(-1).trouble;
    const { groupId, students } = await teacher.addClass(3);
    chalkpost.mail.refuseMessage = ({ recipients }) => `554 5.2.252 SendAsDenied for ${recipients}`;
    const id = await teacher.send({ groupId, dueDate: '2027-03-20' });
    for (const day of [2, 5, 9]) await chalkpost.travelTo(`2027-03-0${day}T02:00Z`);
    expect(await recipientsOf(id)).toMatchObject(
      Array(3).fill({ delivery: 'queued', deliveryFault: 'server' }),
    );
    expect(await cause()).toBe('The mail server does not let Chalkpost send from its address.');

    chalkpost.mail.refuseMessage = () => '451 4.3.0 Try again';
    await chalkpost.travelTo('2027-03-09T03:00Z');
    chalkpost.mail.refuseMessage = undefined;
    await chalkpost.travelTo('2027-03-09T04:00Z');
    expect(students.map(subjectsFor)).toEqual(Array(3).fill(['Homework']));
    expect(await cause()).toBeNull();
  });

  it.each(['corrected', 'resent'])(
    'does not leave mail waiting for its next try once it is %s',
    async (action) => {
      const mia = await teacher.addPerson('Mia');
      chalkpost.mail.refuse = () => '450 4.1.2 Domain not found';
      const id = await teacher.send({ personId: mia.id });
      await chalkpost.settle();
      await chalkpost.sql(
        `update due_work set due_at = due_at + 1800000 where key = 'mail ${id} ${mia.id} student'`,
      );
      chalkpost.mail.refuse = undefined;
      const email = action === 'corrected' ? `right.${mia.email}` : mia.email;
      if (action === 'corrected') await teacher.ok('PATCH', `/people/${mia.id}`, { email });
      else await teacher.ok('POST', `/instances/${id}/recipients/${mia.id}/resend`);
      await chalkpost.settle();
      expect(subjectsFor({ email })).toEqual(['Homework']);
    },
  );

  it('mails a corrected address too, when the old one accepts the message during the correction', async () => {
    const mia = await teacher.addPerson('Mia');
    const accepting = gate();
    chalkpost.mail.beforeAccepting = () => accepting.opened;
    await teacher.send({ personId: mia.id });
    await chalkpost.mail.waitFor(mia.email);
    const email = `right.${mia.email}`;
    await teacher.ok('PATCH', `/people/${mia.id}`, { email });
    accepting.open();
    await chalkpost.settle();
    expect([mia, { email }].map(subjectsFor)).toEqual([['Homework'], ['Homework']]);
  });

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
    let stopped = false;
    void chalkpost.stop().then(() => (stopped = true));
    await until('it stops waiting for the server', () => {
      chalkpost.clock.set(chalkpost.clock.now() + 1_000);
      return stopped;
    });
    answered.open();
    await chalkpost.restart();
    await chalkpost.travelTo(chalkpost.clock.now() + 2_000);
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

  it('repeats nothing when it is stopped while it mails a class', async () => {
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
