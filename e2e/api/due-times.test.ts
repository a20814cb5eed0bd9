import { handIn, openPage } from '@chalkpost/testing';
import { describeEmbedded } from '../support/installation';

describeEmbedded('due times', (chalkpost) => {
  async function assign(timeZone, now, terms) {
    await chalkpost.travelTo(now);
    const teacher = await chalkpost.signUp({ timeZone });
    const mia = await teacher.addPerson('Mia');
    const id = await teacher.send({ personId: mia.id, remindersEnabled: false, ...terms });
    const mail = await chalkpost.mail.waitFor(mia.email);
    await chalkpost.settle();
    const recipient = async () => (await teacher.list(`/instances/${id}/recipients`))[0];
    return { teacher, mia, id, mail, recipient };
  }

  it('scenario 2: work at 23:30 on the due date is on time, and stays so after the clocks change', async () => {
    const { teacher, mail, recipient } = await assign('America/New_York', '2027-03-01', {
      dueDate: '2027-03-08',
    });
    await chalkpost.travelTo('2027-03-08T23:30-05:00');
    await handIn(mail.link, 'Just in time');
    await chalkpost.travelTo('2027-03-15T12:00Z');
    const onTime = { late: false, dueDate: '2027-03-09T04:59:59.000Z' };
    expect([await recipient(), ...(await teacher.list('/submissions'))]).toMatchObject([onTime, onTime]);
    for (const text of [mail.text, (await openPage(mail.link)).text])
      expect(text).toContain('Monday, 8 March 2027 at 23:59 (America/New York)');
  });

  it('scenario 3: a time is the teacher’s, and mail and page name the zone', async () => {
    const { mail, recipient } = await assign('Asia/Taipei', '2027-06-01', { dueDate: '2027-06-11T16:00' });
    expect((await recipient()).dueDate).toBe('2027-06-11T08:00:00.000Z');
    for (const text of [mail.text, mail.html, (await openPage(mail.link)).text])
      expect(text).toContain('11 June 2027 at 16:00 (Asia/Taipei)');
  });

  it('scenario 4: a due date before the send date is refused, naming both', async () => {
    const { teacher, mia } = await assign('UTC', '2027-06-02');
    const dates = { scheduledSendDate: '2027-06-20', dueDate: '2027-06-18' };
    const quick = { title: 'Maps', instructions: 'Draw one.' };
    expect(await teacher.call('POST', '/instances', { quick, personId: mia.id, ...dates })).toMatchObject({
      status: 409,
      body: { code: 'due-before-send', detail: expect.stringMatching(/18 Jun 2027.*20 Jun 2027/) },
    });
  });

  it('scenario 1: an extension keeps the time of day across a change of the clocks', async () => {
    const { teacher, mia, id, mail, recipient } = await assign('Europe/Helsinki', '2027-10-20', {
      dueDate: '2027-10-27T18:00',
    });
    await teacher.ok('POST', `/instances/${id}/recipients/${mia.id}/extend`, { days: 7 });
    expect((await recipient()).dueDate).toBe('2027-11-03T16:00:00.000Z');
    expect((await chalkpost.mail.waitFor(mia.email, 2)).text).toContain(
      'until Wednesday, 3 November 2027 at 18:00',
    );
    await chalkpost.travelTo('2027-11-03T17:30+02:00');
    await handIn(mail.link, 'In time');
    expect(await recipient()).toMatchObject({ status: 'submitted', late: false });
  });

  it('makes nobody late, and reminds nobody, where there is nothing to hand in', async () => {
    const quick = { title: 'Read', instructions: 'Chapter 3.', type: 'none' };
    const terms = { quick, dueDate: '2027-11-20', remindersEnabled: true, reminderFrequencyDays: 1 };
    const { teacher, mia, id, mail, recipient } = await assign('UTC', '2027-11-10', terms);
    expect(mail.text).toContain('There is nothing to hand in.');
    expect(await recipient()).toMatchObject({ status: 'sent', nextReminderAt: null });
    expect(await teacher.list('/submissions/pending')).toEqual([]);
    for (const day of ['2027-11-15T12:00Z', '2027-11-21T12:00Z']) await chalkpost.travelTo(day);
    expect(await teacher.get(`/instances/${id}`)).toMatchObject({ status: 'completed', lateCount: 0 });
    expect(await teacher.list('/instances?active=true')).toEqual([]);
    expect(chalkpost.mail.to(mia.email)).toHaveLength(1);
  });
});
