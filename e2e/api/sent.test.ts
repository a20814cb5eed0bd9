import { PASSWORD } from '@chalkpost/testing';
import { describeOnServer } from '../support/installation';
import { aTerm } from '../support/term';

describeOnServer('Sent', (chalkpost) => {
  const term = aTerm(chalkpost);
  const sent = (filter = {}) => term.ada.list(`/sent?${new URLSearchParams(filter)}`);
  const titles = async (filter) => (await sent(filter)).map(({ title }) => title);
  const send = (title, due, given = {}) =>
    term.ada.send({
      quick: { title, instructions: 'Do it.' },
      dueDate: term.date(due),
      remindersEnabled: false,
      ...(given.personId || given.personIds || given.groupIds ? {} : { groupId: term.groupId }),
      ...given,
    });
  const tickOff = (id, { id: personId }) =>
    term.ada.ok('POST', `/instances/${id}/recipients/${personId}/mark-done`);
  async function goTo(time) {
    await term.goTo(time);
    await term.ada.ok('POST', '/api/auth/sign-in/email', { email: term.ada.email, password: PASSWORD });
  }

  it('puts each sending in one state, and pages through instances and steps as one list', async () => {
    await send('Missed', '03-02');
    const canceled = await send('Canceled', '03-03');
    await tickOff(canceled, term.mia);
    await term.ada.ok('POST', `/instances/${canceled}/cancel`);
    await send('Overdue', '03-10');
    const done = await send('Done', '03-20', { personId: term.leo.id });
    await tickOff(done, term.leo);
    await send('Soon', '03-25', {
      personIds: [term.mia.id, term.leo.id],
      scheduledSendDate: term.date('03-22'),
    });
    const plan = await term.plan({ daysAfterStart: 0 }, { waitsForHandIn: true });
    const runId = await term.assign(plan, { startDate: term.date('04-05') });
    await goTo('03-18T10:00');

    const expected = {
      coming: ['Soon', 'One', 'Two'],
      open: ['Overdue'],
      past: ['Done', 'Missed'],
      canceled: ['Canceled'],
    };
    for (const [state, listed] of Object.entries(expected))
      expect(await sent({ state })).toMatchObject(listed.map((title) => ({ title, state })));
    expect(await titles({ state: 'current' })).toEqual(['Overdue', 'Soon']);
    const all = ['Two', 'One', 'Soon', 'Done', 'Overdue', 'Canceled', 'Missed'];
    const paged = [];
    for (let cursor = ''; cursor !== null;) {
      const page = await term.ada.get(`/sent?limit=2${cursor && `&cursor=${cursor}`}`);
      paged.push(...page.items.map(({ title }) => title));
      cursor = page.nextCursor;
    }
    expect(paged).toEqual(all);
    expect(await titles({ direction: 'asc' })).toEqual(all.toReversed());

    expect(await sent({ state: 'coming' })).toMatchObject([
      {
        sendAt: term.utc('03-22T09:00'),
        people: { count: 2, names: ['Leo', 'Mia'] },
        allowedActions: expect.arrayContaining(['send-now', 'cancel']),
      },
      { runId, step: 0, sendAt: term.utc('04-05T09:00'), dueDate: term.utc('04-12T23:59:59') },
      { runId, step: 1, sendAt: null, dueDate: null, groups: [{ name: 'Year 7' }] },
    ]);
    expect((await sent({ state: 'open' }))[0].allowedActions).toEqual([
      'send-again',
      'keep',
      'remind',
      'extend',
      'cancel',
    ]);

    const mia = { personId: term.mia.id };
    expect(await titles({ ...mia, state: 'past' })).toEqual(['Canceled', 'Missed']);
    expect(await titles({ ...mia, state: 'coming' })).toEqual(expected.coming);
    expect(await titles({ groupId: term.groupId })).toEqual(
      all.filter((title) => !['Done', 'Soon'].includes(title)),
    );

    await term.ada.ok('POST', `/runs/${runId}/pause`);
    expect(await sent({ search: 'one', state: 'coming' })).toMatchObject([{ paused: true, sendAt: null }]);
    await term.ada.ok('POST', `/runs/${runId}/cancel`);
    expect(await titles({ state: 'coming' })).toEqual(['Soon']);
  });

  it('counts each class’s part as its own screens do, also after someone moves', async () => {
    const other = await term.ada.create('/groups', { name: 'Year 8' });
    const noor = await term.ada.addPerson('Noor');
    await term.ada.ok('POST', `/groups/${other}/members`, { personId: noor.id });
    const id = await send('Both', '03-10', { groupIds: [term.groupId, other] });
    await tickOff(id, term.mia);
    const parts = async () =>
      (await sent())[0].groups.map((part) => `${part.name}: ${part.submittedCount} of ${part.assignedCount}`);
    expect(await parts()).toEqual(['Year 7: 1 of 2', 'Year 8: 0 of 1']);

    await term.ada.ok('POST', `/groups/${term.groupId}/move`, { personIds: [term.mia.id], toGroupId: other });
    expect(await parts()).toEqual(['Year 7: 1 of 2', 'Year 8: 1 of 2']);
    await term.ada.ok('POST', `/instances/${id}/recipients/${noor.id}/cancel`);
    for (const filter of [{}, { groupId: term.groupId }, { groupId: other }]) {
      const [row] = await sent(filter);
      const [instance] = await term.ada.list(`/instances?${new URLSearchParams(filter)}`);
      for (const field of ['status', 'sentAt', 'assignedCount', 'submittedCount', 'canceledCount'])
        expect([field, row[field]]).toEqual([field, instance[field]]);
    }
    expect(await titles({ groupId: other, state: 'past' })).toEqual(['Both']);
    expect(await titles({ groupId: other, personId: term.leo.id })).toEqual([]);

    await term.ada.ok('POST', `/instances/${id}/recipients/${term.leo.id}/extend`, { days: 2 });
    expect(await sent({ personId: term.leo.id })).toMatchObject([
      { dueDate: term.utc('03-12T23:59:59'), assignedCount: 1, submittedCount: 0, state: 'open' },
    ]);
  });

  it('searches titles as they stand, whatever their case and accents', async () => {
    const id = await send('Équations 100%', '03-10');
    await term.repeat({ weekdays: [1], endDate: term.date('03-08') });
    await term.ada.ok('PATCH', `/assignments/${term.assignmentIds[0]}`, { title: 'Deux équations' });
    expect(await titles({ search: 'EQUAT' })).toEqual(['Deux équations', 'Équations 100%']);
    expect(await titles({ search: '%', personId: term.mia.id })).toEqual(['Équations 100%']);
    await term.ada.ok('POST', `/instances/${id}/correct`, { title: 'Angles' });
    expect(await titles({ search: 'equat' })).toEqual(['Deux équations']);
  });

  it('keeps to the teacher’s days when the clocks change, and counts what a day leaves out', async () => {
    await send('First minute', '03-28T00:00');
    await send('Last second', '03-28');
    await send('Next day', '03-29T00:00');
    await send('Leaves', '04-20', { scheduledSendDate: term.date('03-28T23:30') });
    await send('Same day', '03-27', { scheduledSendDate: term.date('03-27') });
    const day = term.date('03-28');
    expect(await titles({ from: day, to: day })).toEqual(['Leaves', 'Last second', 'First minute']);

    const days = async (perDay) => {
      const { items } = await term.ada.get(
        `/sent/days?from=${term.date('03-27')}&to=${term.date('03-30')}&perDay=${perDay}`,
      );
      return items.map(({ count, entries }) => [
        count,
        ...entries.map(({ kind, sending }) => `${kind} ${sending.title}`),
      ]);
    };
    expect(await days(3)).toEqual([
      [1, 'due Same day'],
      [3, 'due First minute', 'due Last second', 'leaves Leaves'],
      [1, 'due Next day'],
      [0],
    ]);
    expect((await days(1))[1]).toEqual([3, 'due First minute']);
  });

  it('lists a step once when it is sent, and a held one as coming', async () => {
    await term.repeat({ weekdays: [1], endDate: term.date('03-15'), dueAfterDays: 1 });
    const planned = await sent();
    await goTo('03-08T10:00');
    expect(await sent()).toMatchObject([
      { id: planned[0].id, step: 1 },
      { id: planned[1].id, step: null, state: 'open', assignedCount: 2 },
    ]);
    await send('Scheduled', '03-13', { scheduledSendDate: term.date('03-12') });
    await goTo('03-18T10:00');
    expect(await sent({ state: 'coming' })).toMatchObject([
      { title: 'Scheduled', held: true, sendAt: null },
      { title: 'One', held: true, sendAt: null },
    ]);
  });

  it('says what is wrong with a filter', async () => {
    for (const [path, reason] of [
      ['/sent?from=2027-03-02&to=2027-03-01', 'is before the first'],
      ['/sent?from=2027-02-30', 'from must be a real date'],
      ['/sent?state=soon', 'state must be one of'],
      ['/sent?cursor=abc', 'cursor must be a nextCursor'],
      ['/sent/days?from=2027-01-01&to=2027-03-01', 'at most 42 days'],
    ])
      expect(await term.ada.call('GET', path)).toMatchObject({
        status: 400,
        text: expect.stringContaining(reason),
      });
  });
});
