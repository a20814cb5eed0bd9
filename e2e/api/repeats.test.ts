import { describeEmbedded } from '../support/installation';
import { aTerm } from '../support/term';
import { subscribe, turnBillingOn } from '../support/with-stripe';

describeEmbedded('a weekly repeat', (chalkpost) => {
  const term = aTerm(chalkpost);
  const skipsOf = async (runId) => (await term.ada.get(`/runs/${runId}`)).steps.map(({ skipped }) => skipped);

  it('keeps to its days and its local time across a change of the clocks, until its end date', async () => {
    const runId = await term.repeat({
      weekdays: [5, 1],
      skippedWeeks: [term.date('03-17')],
      sendTime: '16:30',
    });
    const { steps, nextSendAt } = await term.ada.get(`/runs/${runId}`);
    expect(nextSendAt).toBe(steps[0].sendAt);
    expect(steps.map(({ sendAt }) => sendAt.slice(5, 16))).toEqual([
      '03-08T14:30',
      '03-12T14:30',
      '03-22T14:30',
      '03-26T14:30',
      '03-29T13:30',
      '04-02T13:30',
      '04-05T13:30',
    ]);
    for (const [sent, { sendAt }] of steps.entries()) {
      await chalkpost.travelTo(Date.parse(sendAt) - 60_000);
      expect(term.titlesFor(term.mia)).toHaveLength(sent);
      await chalkpost.travelTo(sendAt);
      expect(term.titlesFor(term.mia)).toHaveLength(sent + 1);
    }
    const run = await term.ada.get(`/runs/${runId}`);
    expect(run).toMatchObject({ status: 'finished', weekdays: [1, 5], nextSendAt: null });
    expect((await term.ada.get(`/instances/${run.steps[3].instanceId}`)).dueDate).toMatch(/04-02T20:59:59/);
  });

  it('counts as assigned, and is listed as active until its last sending has left', async () => {
    const { ada, assignmentIds } = term;
    const runId = await term.repeat({ weekdays: [1], endDate: term.date('03-08') });
    const listed = async (query) => (await ada.list(`/runs?${query}`)).map(({ id }) => id);
    expect(await ada.get('/dashboard')).toMatchObject({ hasAssigned: true, activeRuns: 1 });
    expect(await listed(`active=true&assignmentId=${assignmentIds[0]}`)).toEqual([runId]);
    expect(await listed(`assignmentId=${assignmentIds[1]}`)).toEqual([]);
    expect(await listed('active=false')).toEqual([]);

    await term.goTo('03-08T09:00');
    expect(await ada.get('/dashboard')).toMatchObject({ activeRuns: 0 });
    expect(await listed('active=true')).toEqual([]);
    expect(await listed('active=false')).toEqual([runId]);
  });

  it('sends after downtime only what is not yet due, and tells the teacher of the rest once', async () => {
    const runId = await term.repeat({ weekdays: [1] });
    await chalkpost.stop();
    chalkpost.clock.set(term.utc('03-23T12:00'));
    await chalkpost.restart();
    await chalkpost.settle();
    expect(term.titlesFor(term.mia)).toHaveLength(1);
    expect(await skipsOf(runId)).toEqual(['missed', 'missed', null, null, null]);

    await chalkpost.sql(`update notifier_checkpoint set position = ''`);
    await chalkpost.restart();
    await chalkpost.settle();
    const told = chalkpost.mail.to(term.ada.email).filter(({ subject }) => subject.includes('not sent'));
    expect(told.flatMap(({ text }) => text.match(/(?<=One, )\d+ \w+/g))).toEqual(['8 Mar', '15 Mar']);
    expect(term.titlesFor(term.mia)).toHaveLength(1);
  });

  it('leaves out a week that is skipped later, and the days of a pause', async () => {
    const { ada } = term;
    const runId = await term.repeat({ weekdays: [1] });
    await ada.ok('POST', `/runs/${runId}/skip-week`, { week: term.date('04-04') });
    await ada.ok('POST', `/runs/${runId}/pause`);
    await term.goTo('03-16T09:00');
    await ada.ok('POST', `/runs/${runId}/resume`);
    for (const day of ['03-22', '03-29', '04-05']) await term.goTo(`${day}T09:00`);
    expect(await skipsOf(runId)).toEqual(['paused', 'paused', null, 'by-teacher', null]);
    expect(term.titlesFor(term.mia)).toHaveLength(2);
  });

  it.each([
    [{ weekdays: [] }, 'at least one day'],
    [{ weekdays: [0] }, '1 for Monday'],
    [{ weekdays: [1], endDate: '2020-01-01' }, 'is before the start date'],
    [{ weekdays: [1], endDate: '2999-01-01' }, 'at most 366 days'],
    [{ weekdays: [1], startDate: '2999-01-01', endDate: '2999-01-02' }, 'None of the chosen days'],
  ])('is refused with %j', async (given, detail) => {
    await expect(term.repeat(given)).rejects.toThrow(detail);
  });
});

describeEmbedded('a weekly repeat, with billing on', (chalkpost) => {
  turnBillingOn(chalkpost);
  const term = aTerm(chalkpost);

  it('is checked occurrence by occurrence, and the teacher hears of a refusal', async () => {
    const { ada, mia, leo } = term;
    const runId = await term.repeat({ weekdays: [1], startDate: term.date('03-22') });
    for (let sent = 0; sent < 10; sent++) await ada.send({ personId: leo.id, remindersEnabled: false });
    await term.goTo('03-22T09:00');
    expect(term.titlesFor(mia)).toEqual([]);
    expect(chalkpost.mail.to(ada.email).find(({ subject }) => subject.includes('not sent')).text).toContain(
      'limit of assignments',
    );
    expect((await ada.list('/activity'))[0]).toMatchObject({
      runId,
      description: expect.stringContaining('monthly limit'),
    });
    await expect(term.repeat({ weekdays: [2], startDate: term.date('03-23') })).rejects.toThrow(
      'answered 402',
    );

    await subscribe(chalkpost, ada);
    await term.goTo('03-29T09:00');
    expect(term.titlesFor(mia)).toEqual(['One']);
    expect((await ada.get('/billing')).usage.assignments).toBe(11);
  });
});
