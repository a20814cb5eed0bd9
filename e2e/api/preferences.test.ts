import { Database } from '@chalkpost/database';
import { instanceStream } from '@chalkpost/homework';
import { liveCheckpoint } from '@chalkpost/projections';
import { gate, until } from '@chalkpost/testing';
import { describeOnBoth, describeOnServer } from '../support/installation';
import { listed, MINUTE, school } from '../support/school';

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
    // Mia has only added to work that was on time.
    expect(listed(mail).slice(35)).toEqual(['and 2 more', 'Leo - Park (late)', 'Mia <b>Lee</b>']);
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
    expect(report.subject).toBe('Your weekly report: 22 – 28 Mar 2027');
    expect(report.text.match(/^(?!Open).*:\n(- .*\n)+/gm)).toEqual([
      'Sent last week:\n- Maps: to 3 people\n',
      'Handed in last week:\n- Maps: 1 on time, 1 late\n',
      'Overdue:\n- Noor <b>Ali</b>: Maps, due Thu 25 Mar\n',
      'Not delivered:\n- Lost: Fractions\n',
      'Awaiting your review:\n- Maps: 2 hand-ins\n',
      'Due this week:\n- Fractions: Wed 31 Mar, 16:00, 1 still to hand in\n- Verbs: Fri 2 Apr, 23:59, not sent yet\n',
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
      'Your weekly report: 5 – 11 Apr 2027',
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
      ['Project: Sun 30 May, 23:59, 1 still to hand in'],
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
        await liveCheckpoint.hold(transaction);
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
