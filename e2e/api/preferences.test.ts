import { Database } from '@chalkpost/database';
import { accountStream, instanceStream } from '@chalkpost/domain';
import { Streams, systemOrigin } from '@chalkpost/event-store';
import { liveTables } from '@chalkpost/read-models';
import { describeWith, gate, handIn, PASSWORD, scratchFolders, until, Visitor } from '@chalkpost/testing';
import { describeEmbedded, describeOnBoth, describeOnServer } from './installation';
import { newBrowser, startPushStandIn } from './push-stand-in';

const MINUTE = 60_000;
const newFolder = scratchFolders();

function school(chalkpost) {
  const wait = (minutes) => chalkpost.travelTo(chalkpost.clock.now() + minutes * MINUTE);

  /** Sends homework to a new group, each of whom gets a `handIn`. */
  async function assign(teacher, names, title = 'Fractions', terms = {}) {
    const { groupId, students } = await teacher.addClass(names);
    const id = await teacher.send({
      groupId,
      quick: { title, instructions: 'Do it.' },
      remindersEnabled: false,
      ...terms,
    });
    await chalkpost.settle();
    const act =
      (student) =>
      async (answer = 'Done') =>
        handIn((await chalkpost.mail.waitFor(student.email)).link, answer);
    return [id, ...students.map((student) => ({ ...student, handIn: act(student) }))];
  }

  async function append(teacher, kind, id, event) {
    const { id: teacherId } = await teacher.get('/profile');
    const origin = systemOrigin({ teacher: teacherId, correlationId: 'test', causationId: 'test' });
    await chalkpost.part(Streams).execute(kind, id ?? teacherId, origin, () => [event]);
  }

  async function loseAllThatIsDerived() {
    await chalkpost.settle();
    await chalkpost.sql(`comment on schema reads is 'from an older release'`);
    await chalkpost.sql('delete from due_work');
    await chalkpost.sql(`update notifier_checkpoint set position = ''`);
    await chalkpost.restart();
    await chalkpost.settle();
  }

  const mailOf = (kind) => (teacher) =>
    chalkpost.mail.to(teacher.email).filter(({ messageId }) => messageId.includes(`.${kind}@`));
  const tasksOf = async (teacher) =>
    chalkpost.sql(`select key from due_work where teacher = '${(await teacher.get('/profile')).id}'`);
  return {
    wait,
    assign,
    append,
    loseAllThatIsDerived,
    tasksOf,
    bundles: mailOf('hand-ins'),
    reports: mailOf('weekly-report'),
  };
}

const listed = ({ text }) => text.match(/(?<=^- ).*/gm);

describeOnBoth('preferences', (chalkpost) => {
  const { wait, assign, append, loseAllThatIsDerived, tasksOf, bundles, reports } = school(chalkpost);

  it('are saved, field by field', async () => {
    await chalkpost.travelTo('2027-03-02T09:00Z');
    const [ada, eve] = [await chalkpost.signUp(), await chalkpost.signUp()];
    const usual = {
      emailNotifications: true,
      pushNotifications: false,
      weeklyReports: true,
      betaFeatures: false,
    };
    await ada.ok('PATCH', '/preferences', { weeklyReports: false });
    await ada.ok('PATCH', '/preferences', { betaFeatures: true });
    expect(await ada.call('PATCH', '/preferences', { weeklyReports: 'yes' })).toMatchObject({
      status: 400,
      body: { detail: 'weeklyReports must be one of true, false' },
    });
    expect(await ada.get('/preferences')).toEqual({ ...usual, weeklyReports: false, betaFeatures: true });
    expect(await eve.get('/preferences')).toEqual(usual);
    await chalkpost.settle();
    expect(await tasksOf(eve)).toEqual([]);
  });

  it('keep each saved comment once, and encrypted', async () => {
    const ada = await chalkpost.signUp();
    const save = (text) => ada.create('/saved-comments', { text });
    const [first, second] = [await save('Show your working.'), await save('<b>Good</b>\nwork')];
    expect(await save(' Show your working. ')).toBe(first);
    expect((await ada.call('POST', '/saved-comments', { text: 'x'.repeat(2001) })).body.detail).toMatch(
      '2,000',
    );
    expect((await ada.list('/saved-comments')).map(({ id }) => id)).toEqual([second, first]);
    await ada.ok('DELETE', `/saved-comments/${first}`);
    expect(await ada.get('/saved-comments')).toEqual({
      items: [{ id: second, text: '<b>Good</b>\nwork' }],
      nextCursor: null,
    });
    expect(await chalkpost.sql(`select from events where body like '%your working%'`)).toEqual([]);
  });

  it('bring one mail for a quarter of an hour of hand-ins, and never again', async () => {
    const ada = await chalkpost.signUp();
    const [id, mia, leo, seen, replier, last] = await assign(
      ada,
      ['Mia <b>Lee</b>', 'Leo\n- Park', 'Seen', 'Replier', 'Last'],
      '<i>Maps</i>',
      { dueDate: new Date(chalkpost.clock.now() + 10 * MINUTE) },
    );
    const [, ...year] = await assign(ada, 37);
    await mia.handIn();
    await seen.handIn();
    await Promise.all(year.map((student) => student.handIn()));
    await append(ada, instanceStream, id, {
      type: 'WorkSubmitted',
      data: {
        personId: replier.id,
        submittedAt: new Date(chalkpost.clock.now()).toISOString(),
        late: false,
        replyId: 'reply',
      },
      personal: { answer: 'By mail', ticked: [], files: [] },
    });
    await wait(15);
    await leo.handIn();
    await mia.handIn('Better');
    await ada.ok('POST', `/instances/${id}/recipients/${seen.id}/review`, {});
    await loseAllThatIsDerived();
    expect(bundles(ada)).toEqual([]);

    await wait(6);
    const [mail] = bundles(ada);
    expect(mail.subject).toBe('39 new hand-ins');
    expect(listed(mail).slice(35)).toEqual(['and 2 more', 'Leo - Park (late)', 'Mia <b>Lee</b> (late)']);
    expect(mail.text).toContain(`${chalkpost.url}/submissions\n`);
    expect(mail.text).toContain(`${chalkpost.url}/preferences`);
    expect(mail.html).not.toMatch(/<[bi]>/);

    await last.handIn();
    await wait(21);
    const head = await chalkpost.head();
    await loseAllThatIsDerived();
    await wait(60);
    expect(await chalkpost.head()).toBe(head);
    expect(bundles(ada).map(({ subject }) => subject)).toEqual([
      mail.subject,
      'Last handed in “<i>Maps</i>” late',
    ]);
    expect(bundles(ada)[1].text).toContain(`/submissions?instance=${id}&person=${last.id}`);
  });

  it('are asked just before sending, and bring no backlog', async () => {
    const ada = await chalkpost.signUp();
    const [, before, during, after] = await assign(ada, ['Before', 'During', 'After']);
    await before.handIn();
    await wait(19);
    await ada.ok('PATCH', '/preferences', { emailNotifications: false });
    await during.handIn();
    await wait(30);
    await ada.ok('PATCH', '/preferences', { emailNotifications: true });
    await after.handIn();
    await wait(30);
    expect(bundles(ada).map(({ subject }) => subject)).toEqual(['After handed in “Fractions”']);
  });

  it('keep a bundle as it was fixed through a failure and a restart', async () => {
    const ada = await chalkpost.signUp();
    const [, mia, leo] = await assign(ada, ['Mia', 'Leo']);
    await mia.handIn();
    // The server keeps the message, but the sender never learns that, as after a crash.
    chalkpost.mail.beforeAccepting = () =>
      Promise.reject(Object.assign(new Error('Later'), { responseCode: 451 }));
    await wait(21);
    await leo.handIn();
    await loseAllThatIsDerived();
    chalkpost.mail.beforeAccepting = undefined;
    await wait(21);
    const distinct = new Set(
      bundles(ada).map(({ messageId, subject }) => `${messageId.split('.')[1]} ${subject}`),
    );
    expect([...distinct]).toEqual(['0 Mia handed in “Fractions”', '1 Leo handed in “Fractions”']);
    expect(bundles(ada).length).toBeGreaterThan(2);
  });

  it('bring a report on Monday at 08:00, across a change of the clocks, for as long as there is news', async () => {
    await chalkpost.travelTo('2027-03-23T10:00Z');
    const ada = await chalkpost.signUp({ timeZone: 'Europe/London' });
    const unwilling = await chalkpost.signUp({ timeZone: 'Europe/London' });
    await assign(unwilling, ['Zoe']);
    await unwilling.ok('PATCH', '/preferences', { weeklyReports: false });
    const [, mia, leo] = await assign(ada, ['Mia', 'Leo', 'Noor <b>Ali</b>'], 'Maps', {
      dueDate: '2027-03-25',
    });
    const lost = await ada.addPerson('Lost');
    chalkpost.mail.refuse = (address) => (address === lost.email ? '550 No such user' : undefined);
    await ada.send({ personId: lost.id, dueDate: '2027-03-31T16:00' });
    await ada.send({
      personId: mia.id,
      quick: { title: 'Verbs', instructions: 'Learn.' },
      scheduledSendDate: '2027-03-30',
      dueDate: '2027-04-02',
      remindersEnabled: false,
    });
    await mia.handIn();
    await chalkpost.travelTo('2027-03-26T10:00Z');
    await leo.handIn();
    await chalkpost.travelTo('2027-03-29T06:58Z');
    expect(reports(ada)).toEqual([]);

    await chalkpost.travelTo('2027-03-29T07:00Z');
    const [report] = reports(ada);
    expect(report.subject).toBe('Your weekly report: 22 March to 28 March');
    expect(report.text.match(/^(?!Open).*:\n(- .*\n)+/gm)).toEqual([
      'Sent last week:\n- Maps: to 3 people\n- Fractions: to 1 person\n',
      'Handed in last week:\n- Maps: 1 on time, 1 late\n',
      'Overdue:\n- Noor <b>Ali</b>: Maps, due Thu 25 Mar\n',
      'Not delivered:\n- Lost: Fractions\n',
      'Awaiting your review:\n- Maps: 2 hand-ins\n',
      'Due this week:\n- Fractions: Wednesday at 16:00, 1 still to hand in\n- Verbs: Friday at 23:59, not sent yet\n',
    ]);
    expect(report.text).toContain('turn off Weekly Reports');
    expect(report.html).not.toContain('<b>');

    await ada.ok('PATCH', '/profile', { timeZone: 'America/New_York' });
    await unwilling.ok('PATCH', '/preferences', { weeklyReports: true });
    await loseAllThatIsDerived();
    await chalkpost.travelTo('2027-03-30T13:00Z');
    expect([reports(ada).length, reports(unwilling).length]).toEqual([1, 0]);

    await chalkpost.travelTo('2027-04-13T13:00Z');
    expect(reports(ada).map(({ subject }) => subject)).toEqual([
      report.subject,
      'Your weekly report: 5 April to 11 April',
    ]);
    await chalkpost.travelTo('2027-04-19T13:00Z');
    expect(reports(ada)).toHaveLength(2);
    expect(await tasksOf(ada)).toEqual([]);

    // Homework in the middle of a quiet week waits for the next Monday, even if all is planned again.
    await assign(ada, ['Ivy'], 'Poems', { dueDate: '2027-04-22' });
    await loseAllThatIsDerived();
    expect(reports(ada)).toHaveLength(2);
    await chalkpost.travelTo('2027-04-26T12:00Z');
    expect(listed(reports(ada)[2])).toContain('Poems: to 1 person');
  });

  it('bring a report after quiet weeks, when homework falls due', async () => {
    const ada = await chalkpost.signUp();
    await assign(ada, ['Mia'], 'Project', { dueDate: '2027-05-30' });
    for (const day of ['03', '10', '17', '24']) await chalkpost.travelTo(`2027-05-${day}T08:00Z`);
    expect(reports(ada).map(listed)).toEqual([
      ['Project: to 1 person'],
      ['Project: Sunday at 23:59, 1 still to hand in'],
    ]);
  });
});

describeOnServer('while the read tables are behind', (chalkpost) => {
  const { wait, assign, bundles } = school(chalkpost);

  it('a bundle waits for them, and homework does not', async () => {
    const ada = await chalkpost.signUp();
    const [, mia, leo] = await assign(ada, ['Mia', 'Leo']);
    await mia.handIn();
    await chalkpost.settle();
    const [held, released] = [gate(), gate()];
    const holding = chalkpost
      .part(Database)
      .sql.transaction()
      .execute(async (transaction) => {
        await liveTables.checkpoint.hold(transaction);
        held.open();
        await released.opened;
      });
    try {
      await held.opened;
      await leo.handIn();
      chalkpost.clock.set(chalkpost.clock.now() + 21 * MINUTE);
      const putOff = `select from due_work where key like 'hand-in-mail %' and lease is null and leased_until > 0`;
      await until('the bundle is put off', async () => (await chalkpost.sql(putOff)).length);
      await ada.send({ personId: mia.id });
      await chalkpost.mail.waitFor(mia.email, 2);
      expect(bundles(ada)).toEqual([]);
    } finally {
      released.open();
      await holding;
    }
    await wait(30);
    expect(bundles(ada).map(listed)).toEqual([['Mia', 'Leo']]);
  });
});

describeWith(['openssl'], 'with a stand-in for the push service', () => {
  let service;
  beforeAll(async () => (service = await startPushStandIn(await newFolder())));
  afterAll(() => service.stop());

  describeEmbedded('push', (chalkpost) => {
    const { wait, assign, append, loseAllThatIsDerived, bundles } = school(chalkpost);
    const isSubscribed = async (session) => (await session.get('/push-subscription')).subscribed;

    async function subscribe(teacher, status) {
      const [browser, session] = [service.addBrowser(status), new Visitor(chalkpost.url)];
      await session.ok('POST', '/api/auth/sign-in/email', { email: teacher.email, password: PASSWORD });
      await session.ok('PUT', '/push-subscription', browser.subscription);
      await session.ok('PATCH', '/preferences', { pushNotifications: true });
      return Object.assign(browser, { session });
    }

    it('refuses other hosts and unusable keys, and stores nothing', async () => {
      const ada = await chalkpost.signUp();
      await ada.get('/profile');
      const head = await chalkpost.head();
      const refusal = async (changes) =>
        (await ada.call('PUT', '/push-subscription', { ...newBrowser().subscription, ...changes })).body;
      for (const endpoint of [`${chalkpost.url}/healthz`, 'https://push.example/abc'])
        expect(await refusal({ endpoint })).toMatchObject({
          status: 400,
          detail: expect.stringContaining('only by HTTPS'),
        });
      expect((await refusal({ p256dh: `B${'A'.repeat(86)}` })).detail).toMatch(/^p256dh must be/);
      expect((await refusal({ auth: 'short' })).detail).toMatch(/^auth must be/);
      expect(await chalkpost.head()).toBe(head);
    });

    it('says who handed in, signed and encrypted, to each browser that is still signed in', async () => {
      const ada = await chalkpost.signUp();
      const [id, early, mia, leo, noor] = await assign(ada, ['Early', 'Mia', 'Leo', 'Noor']);
      await early.handIn();
      const [laptop, phone] = [await subscribe(ada), await subscribe(ada)];
      await mia.handIn();
      await leo.handIn();
      await wait(1.1);
      await phone.session.ok('POST', '/api/auth/sign-out');
      await noor.handIn();
      await wait(1.1);
      await loseAllThatIsDerived();

      expect(laptop.received.map(({ message }) => message)).toEqual([
        {
          title: '2 new hand-ins',
          body: 'Mia: Fractions\nLeo: Fractions',
          path: '/submissions',
          tag: 'hand-ins-0',
        },
        {
          title: 'Noor handed in',
          body: 'Fractions',
          path: `/submissions?instance=${id}&person=${noor.id}`,
          tag: 'hand-ins-1',
        },
      ]);
      expect(phone.received).toHaveLength(1);
      const { publicKey } = await ada.get('/push-subscription');
      expect(laptop.received[0].vapid).toMatchObject({
        valid: true,
        publicKey,
        aud: 'https://fcm.googleapis.com',
      });
      expect([await isSubscribed(laptop.session), await isSubscribed(ada)]).toEqual([true, false]);
      expect(await chalkpost.sql(`select from events where body like '%googleapis%'`)).toEqual([]);
    });

    it('ends with a password reset', async () => {
      const ada = await chalkpost.signUp();
      const { id } = await ada.get('/profile');
      await subscribe(ada);
      await ada.ok('POST', '/api/auth/request-password-reset', { email: ada.email, redirectTo: '/auth' });
      const token = new URL((await chalkpost.mail.waitFor(ada.email, 2)).link).pathname.split('/').pop();
      await ada.ok('POST', '/api/auth/reset-password', { token, newPassword: `new ${PASSWORD}` });
      expect((await chalkpost.part(Streams).read(accountStream, id, id)).browsers.size).toBe(0);
    });

    it('forgets what is gone, follows no redirect, checks the host again, and fits the longest text', async () => {
      const ada = await chalkpost.signUp();
      const [, ...students] = await assign(ada, Array(4).fill('𝒜'.repeat(100)), '𝒯'.repeat(200));
      const browsers = [await subscribe(ada, 404), await subscribe(ada, 410), await subscribe(ada, 307)];
      const stored = newBrowser('https://push.example/stored').subscription;
      await append(ada, accountStream, undefined, {
        type: 'PushSubscribed',
        data: { sessionId: crypto.randomUUID() },
        text: stored,
      });
      for (const student of students) await student.handIn();
      await wait(1.1);
      await wait(1);
      expect(browsers.map(({ received }) => received.length)).toEqual([1, 1, 1]);
      expect(await Promise.all(browsers.map(({ session }) => isSubscribed(session)))).toEqual([
        false,
        false,
        true,
      ]);
      expect(service.paths.filter((path) => ['/moved', '/stored'].includes(path))).toEqual([]);
      expect(browsers[0].received[0].message.body).toMatch(/\nand 2 more$/);
      expect(browsers[0].received[0].bytes).toBeLessThanOrEqual(4096);
    });

    it('gives up on a silent service and tries again, while mail goes on', async () => {
      // At this pace the worker has two places for mail, which two stalled pushes would fill.
      await chalkpost.restart({ MAIL_PER_MINUTE: '60' });
      const [teachers, browsers, students] = [[await chalkpost.signUp(), await chalkpost.signUp()], [], []];
      for (const teacher of teachers) {
        browsers.push(await subscribe(teacher, 'silent'));
        students.push((await assign(teacher, ['Mia']))[1]);
      }
      for (const student of students) await student.handIn();
      await chalkpost.settle();
      // The time limits of the pushes run out when the test says so, however slow the machine is.
      const { clock } = chalkpost;
      const [at, timeLimits] = [clock.at.bind(clock), []];
      clock.at = (time, callback) => {
        if (time - clock.now() < 6_000) return at(time, callback);
        timeLimits.push(callback);
        return () => undefined;
      };
      clock.set(clock.now() + 1.1 * MINUTE);
      await until('both pushes hang', () => browsers.every(({ received }) => received.length > 0));
      await teachers[0].send({ personId: students[0].id });
      await chalkpost.mail.waitFor(students[0].email, 2);
      expect(
        await chalkpost.sql(
          `select from due_work where key like 'hand-in-push %' and lease is not null and failures = 0`,
        ),
      ).toHaveLength(2);

      for (const browser of browsers) browser.status = 201;
      delete clock.at;
      for (const runOut of timeLimits) runOut();
      await wait(20);
      expect(browsers.map(({ received }) => received.map(({ message }) => message.tag))).toEqual(
        Array(2).fill(['hand-ins-0', 'hand-ins-0']),
      );
      expect(teachers.map((teacher) => bundles(teacher).length)).toEqual([1, 1]);
    });
  });
});
