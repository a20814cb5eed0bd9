import { handIn, openPage } from '@chalkpost/testing';
import { describeEmbedded } from '../support/installation';
import { aTerm } from '../support/term';

describeEmbedded('putting timing right', (chalkpost) => {
  const term = aTerm(chalkpost);
  const waits = { waitsForHandIn: true };
  const decisions = async () =>
    (await term.ada.list('/decisions')).map(({ kind, title }) => `${kind} ${title}`);
  const warnings = () =>
    chalkpost.mail.to(term.ada.email).filter(({ subject }) => subject.includes('not sent'));
  const act = async (path, body) => {
    await term.ada.ok('POST', path, body);
    await chalkpost.settle();
  };
  const refusal = async (path, body) => (await term.ada.call('POST', path, body)).body.code;
  const send = (terms) =>
    term.ada.send({
      assignmentId: term.assignmentIds[0],
      groupId: term.groupId,
      dueDate: term.date('03-04'),
      ...terms,
    });

  async function downUntil(time) {
    await chalkpost.settle();
    await chalkpost.stop();
    chalkpost.clock.set(term.utc(time));
    await chalkpost.restart();
    await chalkpost.settle();
  }

  it('holds sendings and a step that downtime took past their due date, until the teacher decides', async () => {
    const { ada, mia, assignmentIds } = term;
    const scheduled = (assignmentId) => send({ assignmentId, scheduledSendDate: term.date('03-02') });
    const [wanted, unwanted] = [await scheduled(assignmentIds[2]), await scheduled(assignmentIds[3])];
    const runId = await term.assign(await term.plan({ dueAfterDays: 1 }, waits));
    await downUntil('03-10T12:00');
    expect(term.titlesFor(mia)).toEqual([]);
    expect(warnings()).toHaveLength(3);
    expect(await decisions()).toEqual(['held-sending Three', 'held-sending Four', 'held-step One']);
    expect(await ada.get('/dashboard')).toMatchObject({ decisions: 3, late: 0, activeRuns: 1 });
    expect(await ada.get(`/instances/${wanted}`)).toMatchObject({ status: 'pending', heldCount: 2 });

    const [past, dueDate] = [term.date('03-09'), term.date('03-17')];
    expect(await refusal(`/instances/${wanted}/send-held`, { dueDate: past })).toBe('due-date-passed');
    await act(`/instances/${wanted}/send-held`, { dueDate });
    expect(await refusal(`/instances/${wanted}/cancel-held`)).toBe('not-held');
    await act(`/instances/${unwanted}/cancel-held`);
    await act(`/runs/${runId}/send-step`, { step: 0, dueDate });
    expect(await refusal(`/runs/${runId}/skip-step`, { step: 0 })).toBe('step-not-stuck');
    expect(term.titlesFor(mia)).toEqual(['Three', 'One']);
    for (const { text } of chalkpost.mail.to(mia.email)) expect(text).toContain('17 March');
    expect(await decisions()).toEqual([]);
    expect(warnings()).toHaveLength(3);
  });

  it('holds mail that a mail server put off past the due date, for those alone whom it has not reached', async () => {
    const { ada, mia, leo } = term;
    chalkpost.mail.refuse = (address) => (address === leo.email ? '451 4.3.0 Try again later' : undefined);
    const id = await send({ dueDate: term.date('03-01'), remindersEnabled: false });
    await chalkpost.settle();
    chalkpost.mail.refuse = undefined;
    await term.goTo('03-02T10:00');
    expect(term.titlesFor(leo)).toEqual([]);
    expect(warnings()).toHaveLength(1);
    const standings = async () =>
      (await ada.list(`/instances/${id}/recipients`)).map(({ status, held }) => `${status} ${held}`);
    expect(await standings()).toEqual(['pending true', 'overdue false']);
    expect(await refusal(`/instances/${id}/recipients/${leo.id}/resend`)).toBe('homework-held');

    await act(`/instances/${id}/send-held`, { dueDate: term.date('03-09') });
    expect(await standings()).toEqual(['sent false', 'overdue false']);
    expect([term.titlesFor(mia), term.titlesFor(leo)]).toEqual([['One'], ['One']]);
  });

  it('warns of a late joiner, who can skip one waiting step and be sent the next', async () => {
    const { ada, mia, groupId } = term;
    const runId = await term.assign(await term.plan({}, waits, waits, waits));
    await term.goTo('03-08T10:00');
    expect(await decisions()).toEqual([]);
    const zoe = await ada.addPerson('Zoe', { groupIds: [groupId] });
    expect(await decisions()).toEqual(['stuck-step Two']);
    expect((await ada.list(`/runs/${runId}/progress`)).map(({ stuckSteps }) => stuckSteps)).toEqual([
      [],
      [],
      [1],
    ]);
    expect(await refusal(`/runs/${runId}/send-step`, { step: 1, personId: mia.id })).toBe('step-not-stuck');

    await act(`/runs/${runId}/skip-step`, { step: 1 });
    expect(await decisions()).toEqual(['stuck-step Three']);
    await act(`/runs/${runId}/send-step`, { step: 2, personId: zoe.id });
    expect(await decisions()).toEqual([]);
    await handIn(term.lastLinkOf(zoe), 'Done');
    await chalkpost.settle();
    expect([term.titlesFor(mia), term.titlesFor(zoe)]).toEqual([['One'], ['Three', 'Four']]);
  });

  it('warns once the step before is canceled, and ends the run when the last step is skipped', async () => {
    const { ada, leo } = term;
    const runId = await term.assign(await term.plan({}, waits, waits));
    const cancel = async (step) =>
      act(`/instances/${(await ada.get(`/runs/${runId}`)).steps[step].instanceId}/cancel`);
    await term.goTo('03-08T10:00');
    await cancel(0);
    expect((await ada.get(`/runs/${runId}`)).steps.map(({ stuckCount }) => stuckCount)).toEqual([0, 2, 0]);
    await act(`/runs/${runId}/send-step`, { step: 1 });
    await cancel(1);
    await act(`/runs/${runId}/skip-step`, { step: 2 });
    expect(term.titlesFor(leo)).toEqual(['One', 'Two']);
    expect((await ada.get(`/runs/${runId}`)).status).toBe('finished');
  });

  it('ends the runs of a deleted group or person at once, paused ones too, and in the calendar', async () => {
    const { ada, mia, groupId } = term;
    const paused = await term.repeat({ weekdays: [1] });
    await act(`/runs/${paused}/pause`);
    await term.repeat({ weekdays: [2] });
    const own = await term.repeat({ weekdays: [3], groupId: undefined, personId: mia.id });
    await ada.ok('DELETE', `/groups/${groupId}`);
    expect((await ada.list('/runs?active=true')).map(({ id }) => id)).toEqual([own]);
    await ada.ok('DELETE', `/people/${mia.id}`);
    await act('/calendar-feed');
    const { text } = await openPage((await ada.get('/calendar-feed')).url);
    expect(new Set(text.match(/(?<=^STATUS:)\w+/gm))).toEqual(new Set(['CANCELLED']));
  });

  it('moves what is still to leave to a new zone when asked, once, with the same times on the clock', async () => {
    const { ada, mia } = term;
    const id = await send({ scheduledSendDate: term.date('03-03') });
    const runId = await term.repeat({ weekdays: [1], startDate: term.date('03-01') });
    await chalkpost.settle();
    await ada.ok('PATCH', '/profile', { timeZone: 'Asia/Calcutta' });
    expect(await ada.get('/schedules/other-zones')).toEqual({
      instanceIds: [id],
      runIds: [runId],
      timeZones: ['Europe/Helsinki'],
    });
    for (let times = 0; times < 2; times++) await act('/schedules/move-to-own-zone');
    expect(await ada.get(`/instances/${id}`)).toMatchObject({
      scheduledSendDate: term.date('03-03T03:30:00.000Z'),
      dueDate: term.date('03-04T18:29:59.000Z'),
    });
    const { steps } = await ada.get(`/runs/${runId}`);
    expect(steps.slice(0, 2).map(({ sendAt }) => sendAt.slice(11, 16))).toEqual(['07:00', '03:30']);
    await ada.ok('PATCH', '/profile', { timeZone: 'Asia/Kolkata' });
    expect((await ada.get('/schedules/other-zones')).timeZones).toEqual([]);
    await chalkpost.travelTo(term.date('03-03T03:30Z'));
    expect(chalkpost.mail.to(mia.email).at(-1).text).toContain('at 23:59 (Asia/Kolkata)');
  });
});
