import { openPage, PASSWORD } from '@chalkpost/testing';
import ICAL from 'ical.js';
import { describeOnServer } from '../support/installation';
import { aTerm } from '../support/term';

describeOnServer('the calendar feed', (chalkpost) => {
  const term = aTerm(chalkpost);
  const address = async () => (await term.ada.get('/calendar-feed')).url;
  const statusOf = async (url) => (await openPage(url)).status;
  const endOf = (day) => term.utc(`${day}T23:59:59`);

  async function events() {
    await term.ada.ok('POST', '/calendar-feed');
    const calendar = new ICAL.Component(ICAL.parse((await openPage(await address())).text));
    return calendar.getAllSubcomponents().map((component) => {
      const { uid, sequence, summary, startDate } = new ICAL.Event(component);
      const status = component.getFirstPropertyValue('status');
      return { uid, sequence, summary, status, at: startDate.toJSDate().toISOString() };
    });
  }

  it('is off until it is turned on, and an address that is replaced or turned off never works again', async () => {
    expect(await address()).toBeNull();
    expect(await events()).toEqual([]);
    const first = await address();
    expect((await openPage(first)).headers.get('content-type')).toBe('text/calendar; charset=utf-8');
    await term.ada.ok('POST', '/calendar-feed');
    expect(await address()).toBe(first);

    await term.ada.ok('POST', '/calendar-feed/replace');
    const second = await address();
    expect([await statusOf(first), await statusOf(second)]).toEqual([404, 200]);
    await term.ada.ok('DELETE', '/calendar-feed');
    expect([await address(), await statusOf(second)]).toEqual([null, 404]);
    await term.ada.ok('POST', '/calendar-feed');
    expect([await statusOf(first), await statusOf(second), await statusOf(await address())]).toEqual([
      404, 404, 200,
    ]);

    const stored = await chalkpost.sql(
      `select type, body from events where type like 'CalendarFeed%' order by revision`,
    );
    expect(stored.map(({ type }) => type.slice('CalendarFeed'.length))).toEqual([
      'Opened',
      'Opened',
      'Closed',
      'Opened',
    ]);
    expect(JSON.stringify(stored)).not.toContain((await address()).split('/').at(-2));
  });

  it('answers 404 to an address that was cut short or mistyped', async () => {
    await term.ada.ok('POST', '/calendar-feed');
    const url = await address();
    const token = url.split('/').at(-2);
    const mistyped = token.slice(0, -1) + (token.endsWith('A') ? 'B' : 'A');
    for (const wrong of [url.replace(token, mistyped), url.replace(token, token.slice(1)), url.slice(0, -4)])
      expect(await statusOf(wrong)).toBe(404);
  });

  it('shows only its own teacher’s homework, and keeps a title as text', async () => {
    const other = await chalkpost.signUp();
    await other.send({ personId: (await other.addPerson('Private')).id });
    const title = `Äö; a, b \\n ${'😀'.repeat(80)}\rEND:VEVENT`;
    await term.ada.send({
      personId: term.mia.id,
      quick: { title, instructions: 'Do it.' },
      dueDate: term.date('03-29'),
    });
    expect(await events()).toMatchObject([
      { summary: `Due: ${title.replace('\r', ' ')} (Mia)`, at: endOf('03-29') },
    ]);
  });

  it('moves and cancels the same event, and gives a student with more time one of their own', async () => {
    const id = await term.ada.send({ groupId: term.groupId, dueDate: term.date('03-08') });
    const [sent] = await events();
    expect(sent).toMatchObject({
      summary: 'Due: Fractions (Year 7)',
      status: 'CONFIRMED',
      at: endOf('03-08'),
    });
    await term.ada.ok('POST', `/instances/${id}/extend`, { days: 1 });
    await term.ada.ok('POST', `/instances/${id}/recipients/${term.leo.id}/extend`, { days: 2 });
    const extended = await events();
    expect(extended).toMatchObject([
      { uid: sent.uid, at: endOf('03-09') },
      { summary: 'Due: Fractions (Leo)', at: endOf('03-11') },
    ]);
    expect(extended[1].uid).not.toBe(sent.uid);
    expect(extended[0].sequence).toBeGreaterThan(sent.sequence);

    await term.ada.ok('POST', `/instances/${id}/cancel`);
    const canceled = await events();
    expect(canceled).toMatchObject(extended.map(({ uid }) => ({ uid, status: 'CANCELLED' })));
    expect(canceled[0].sequence).toBeGreaterThan(extended[0].sequence);
  });

  it('follows one person’s extension, and lets homework go half a year after it was due', async () => {
    const id = await term.ada.send({
      personId: term.mia.id,
      dueDate: term.date('03-08'),
      remindersEnabled: false,
    });
    await term.ada.ok('POST', `/instances/${id}/recipients/${term.mia.id}/extend`, { days: 2 });
    expect(await events()).toMatchObject([{ at: endOf('03-10') }]);
    await term.goTo('09-30T10:00');
    await term.ada.ok('POST', '/api/auth/sign-in/email', { email: term.ada.email, password: PASSWORD });
    expect(await events()).toEqual([]);
  });

  it('has a plan’s dated steps, under the same UID before and after they are sent', async () => {
    const runId = await term.assign(
      await term.plan({ daysAfterStart: 0 }, { waitsForHandIn: true }, { daysAfterStart: 14 }),
    );
    const planned = await events();
    expect(planned).toMatchObject([
      { summary: 'Due: One (Year 7)', at: endOf('03-15') },
      { summary: 'Due: Three (Year 7)', at: endOf('03-29') },
    ]);
    await term.ada.ok('POST', `/runs/${runId}/shift`, { days: 1 });
    const shifted = await events();
    expect(shifted).toMatchObject([
      { uid: planned[0].uid, at: endOf('03-16') },
      { uid: planned[1].uid, at: endOf('03-30') },
    ]);
    expect(shifted[0].sequence).toBeGreaterThan(planned[0].sequence);

    await term.goTo('03-09T09:01');
    await term.ada.ok('POST', '/api/auth/sign-in/email', { email: term.ada.email, password: PASSWORD });
    expect(term.titlesFor(term.mia)).toEqual(['One']);
    expect(await events()).toEqual(shifted);
  });

  it('cancels a repeat’s skipped week, leaves out a paused one, and cancels what a canceled one had to come', async () => {
    const runId = await term.repeat({ weekdays: [1], endDate: term.date('03-22') });
    const statuses = async () => (await events()).map(({ status }) => status);
    await term.ada.ok('POST', `/runs/${runId}/skip-week`, { week: term.date('03-15') });
    expect(await statuses()).toEqual(['CONFIRMED', 'CANCELLED', 'CONFIRMED']);
    await term.ada.ok('POST', `/runs/${runId}/pause`);
    expect(await statuses()).toEqual([]);
    await term.ada.ok('POST', `/runs/${runId}/cancel`);
    expect(await statuses()).toEqual(['CANCELLED', 'CANCELLED', 'CANCELLED']);
  });
});
