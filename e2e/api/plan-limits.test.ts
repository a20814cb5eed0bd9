import { UsageLedger } from '@chalkpost/billing';
import { defaultPlans } from '@chalkpost/contract';
import { Streams, systemOrigin } from '@chalkpost/event-store';
import { rosterStream } from '@chalkpost/roster';
import { DAY } from '@chalkpost/rules';
import { handIn, uniqueAddress } from '@chalkpost/testing';
import { describeOnServer } from '../support/installation';
import { subscribe, turnBillingOn } from '../support/with-stripe';

const quick = { title: 'Fractions', instructions: 'Do page 12.' };
const overLimit = (limit) => ({ status: 402, body: { code: 'plan-limit', limit } });

/** How many of `count` requests at once were taken. All others must have been refused for `limit`. */
async function takenOf(count, limit, request) {
  const answers = await Promise.all(Array.from({ length: count }, (_, index) => request(index)));
  const refused = answers.filter(({ status }) => status >= 300);
  for (const answer of refused) expect(answer).toMatchObject(overLimit(limit));
  return count - refused.length;
}

describeOnServer('plan limits', (chalkpost) => {
  turnBillingOn(chalkpost);
  let ada;
  let year = 2027;

  const add = (index) =>
    ada.call('POST', '/people', { fullName: `Student ${index}`, email: uniqueAddress('student') });
  const send = (terms) => ada.call('POST', '/instances', { quick, dueDate: '2099-01-01', ...terms });
  const endTrial = () => chalkpost.travelTo(chalkpost.clock.now() + 15 * DAY);
  const usage = () => chalkpost.settle().then(async () => (await ada.get('/billing')).usage);

  beforeEach(async () => {
    await chalkpost.travelTo(`${++year}-03-01T10:00Z`);
    ada = await chalkpost.signUp();
  });

  it('leave exactly 100 people of 150 that are added at once on the trial', async () => {
    expect(await takenOf(150, 'people', add)).toBe(100);
    expect((await usage()).people).toBe(100);
    expect((await add(151)).body.detail).toBe(
      'The Trial plan allows 100 people. You have 100, and this would add 1.',
    );
    await ada.ok('DELETE', `/people/${(await ada.list('/people'))[0].id}`);
    expect(await takenOf(2, 'people', add)).toBe(1);
  });

  it('leave no task failing after a move to another month under an Idempotency-Key', async () => {
    const { id: personId } = await ada.addPerson('Mia');
    const id = await ada.send({ personId, scheduledSendDate: `${year}-03-20` });
    const move = { scheduledSendDate: `${year}-04-20` };
    expect((await ada.call('PATCH', `/instances/${id}`, move, { 'idempotency-key': 'one' })).status).toBe(
      200,
    );
    await chalkpost.settle();
    await chalkpost.travelTo(chalkpost.clock.now() + DAY);
    expect(await chalkpost.sql('select * from due_work where failures > 0')).toEqual([]);
  });

  it('leave exactly 10 groups, and lift the moment a plan is paid for', async () => {
    const create = (index) => ada.call('POST', '/groups', { name: `Group ${index}` });
    expect(await takenOf(14, 'groups', create)).toBe(10);
    await subscribe(chalkpost, ada);
    expect((await create(15)).status).toBe(201);
  });

  it('take exactly 10 of 14 sendings at once on the free plan, and store nothing of the others', async () => {
    const { id: personId, email } = await ada.addPerson('Mia');
    await endTrial();
    expect(await takenOf(14, 'assignments', () => send({ personId, remindersEnabled: false }))).toBe(10);
    expect(await usage()).toMatchObject({ assignments: 10, messages: 10 });
    expect(chalkpost.mail.to(email)).toHaveLength(10);

    const head = await chalkpost.head();
    const refusal = await send({ personId });
    expect(refusal.body.detail).toBe(
      `The Free plan allows 10 assignments a month. March ${year} has 10, and this would add 1.`,
    );
    expect(await chalkpost.head()).toBe(head);
    expect(await ada.get(`/billing/allowance?personId=${personId}`)).toEqual({
      allowed: false,
      limit: 'assignments',
      detail: refusal.body.detail,
    });
    const next = `${year}-04-01`;
    expect((await ada.get(`/billing/allowance?personId=${personId}&scheduledSendDate=${next}`)).allowed).toBe(
      true,
    );
  });

  it('count scheduled work in the month in which it leaves, and follow it when it moves or is canceled', async () => {
    const { groupId } = await ada.addClass(40);
    await endTrial();
    const on = (day) => ({ groupId, scheduledSendDate: `${year}-${day}` });
    const [first, second] = [await ada.send(on('04-05')), await ada.send(on('04-06'))];
    expect(await send(on('04-07'))).toMatchObject(overLimit('messages'));
    expect(
      (await ada.get(`/billing/allowance?groupIds=${groupId}&scheduledSendDate=${year}-04-07`)).limit,
    ).toBe('messages');

    const third = await ada.send(on('05-07'));
    const move = (id, day) => ada.call('PATCH', `/instances/${id}`, { scheduledSendDate: `${year}-${day}` });
    expect(await move(third, '04-07')).toMatchObject(overLimit('messages'));
    expect((await move(first, '04-20')).status).toBe(200);
    await ada.ok('POST', `/instances/${second}/cancel`);
    await chalkpost.settle();
    expect((await move(third, '04-07')).status).toBe(200);
    await chalkpost.settle();
    expect(await takenOf(3, 'messages', () => send(on('05-08')))).toBe(2);
    await ada.ok('DELETE', `/groups/${groupId}`);
  });

  it('count members who join before the work leaves, and never refuse them', async () => {
    const { groupId, students } = await ada.addClass(33);
    const zoe = await ada.addPerson('Zoe');
    await endTrial();
    for (let n = 0; n < 3; n++)
      await ada.send({ groupId, scheduledSendDate: `${year}-03-20`, remindersEnabled: false });
    await ada.ok('POST', `/groups/${groupId}/members`, { personId: zoe.id });
    expect(await send({ personId: students[0].id })).toMatchObject(overLimit('messages'));
    await chalkpost.travelTo(`${year}-03-20T10:00Z`);
    expect(chalkpost.mail.to(zoe.email)).toHaveLength(3);
    expect((await usage()).messages).toBe(102);
    expect((await send({ personId: zoe.id })).body.detail).toContain('has 102');
  });

  it('send open homework to exactly as many new members as the month has room for', async () => {
    const { groupId } = await ada.addClass(48);
    const newcomers = await Promise.all(['Zoe', 'Yan', 'Xia', 'Wim'].map((name) => ada.addPerson(name)));
    await endTrial();
    for (let n = 0; n < 2; n++)
      await ada.send({ groupId, dueDate: `${year}-03-25`, remindersEnabled: false });
    const join = ({ id }, sendOpenHomework) =>
      ada.call('POST', `/groups/${groupId}/members`, { personId: id, sendOpenHomework });
    expect(await takenOf(4, 'messages', (index) => join(newcomers[index], true))).toBe(2);
    expect((await usage()).messages).toBe(100);

    const [refused, ...others] = newcomers.filter(({ email }) => chalkpost.mail.to(email).length === 0);
    expect(others).toHaveLength(1);
    expect((await join(refused, true)).body.detail).toBe(
      `The Free plan allows 100 messages a month. March ${year} has 100, and this would add 2. You can still add the member without the open homework.`,
    );
    expect((await join(refused, false)).status).toBeLessThan(300);
    expect((await usage()).messages).toBe(100);
  });

  it('hide nothing, break no link and stop no reminder when the plan lapses', async () => {
    const { groupId, students } = await ada.addClass(12);
    const [mia, leo] = students;
    const id = await ada.send({ groupId, dueDate: `${year}-03-25` });
    const { link } = await chalkpost.mail.waitFor(mia.email);
    await endTrial();
    expect(await add(13)).toMatchObject(overLimit('people'));
    expect(await ada.list('/people?limit=200')).toHaveLength(12);
    await ada.ok('PATCH', `/people/${mia.id}`, { notes: 'Keen' });
    expect((await handIn(link, '42')).status).toBe(200);
    await ada.ok('POST', `/instances/${id}/recipients/${mia.id}/review`, { feedback: 'Good' });
    const before = chalkpost.mail.to(leo.email).length;
    await chalkpost.travelTo(`${year}-03-20T12:00Z`);
    expect(chalkpost.mail.to(leo.email).slice(before)).toMatchObject([
      { subject: expect.stringMatching(/^Reminder/) },
    ]);
  });

  it('finish an instance whose request died after it had reserved its place', async () => {
    const mia = await ada.addPerson('Mia');
    const { id: teacher } = await ada.get('/profile');
    const instanceId = crypto.randomUUID();
    const terms = {
      assignmentId: await ada.create('/assignments', quick),
      personId: mia.id,
      groupIds: [],
      dueDate: '2099-01-01T00:00:00.000Z',
      scheduledSendDate: null,
      timeZone: 'UTC',
      remindersEnabled: false,
      reminderFrequencyDays: 3,
    };
    await chalkpost
      .part(UsageLedger)
      .reserve(systemOrigin({ teacher, correlationId: 'died', causationId: 'died' }), {
        instanceId,
        month: `${year}-03`,
        claim: { terms, messages: 1, asOf: 1 },
        plan: defaultPlans[0],
        roster: await chalkpost.part(Streams).read(rosterStream, teacher, teacher),
      });
    await chalkpost.travelTo(chalkpost.clock.now() + 60_000);
    expect(chalkpost.mail.to(mia.email)).toHaveLength(1);
    expect(await ada.get(`/instances/${instanceId}`)).toMatchObject({ status: 'sent', recipientCount: 1 });
    expect(await usage()).toMatchObject({ assignments: 1, messages: 1 });
  });
});
