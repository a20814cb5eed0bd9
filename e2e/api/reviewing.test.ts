import { handIn, openPage } from '@chalkpost/testing';
import { describeEmbedded } from '../support/installation';

describeEmbedded('closing the loop', (chalkpost) => {
  let teacher;
  let id;
  let ann;
  let bob;
  let cy;
  const mailsFor = ({ email }) => chalkpost.mail.to(email);
  const subjectsFor = (student) => mailsFor(student).map(({ subject }) => subject.split(' for ')[0]);
  const statuses = async () =>
    (await teacher.list(`/instances/${id}/recipients`)).map(({ status }) => status);
  const attemptsOf = (student) => teacher.list(`/instances/${id}/recipients/${student.id}/attempts`);
  const act = async (student, action, body) => {
    await teacher.ok('POST', `/instances/${id}${student ? `/recipients/${student.id}` : ''}/${action}`, body);
    await chalkpost.settle();
  };

  beforeEach(async () => {
    await chalkpost.travelTo('2027-03-01T10:00Z');
    teacher = await chalkpost.signUp();
    const { groupId, students } = await teacher.addClass(['Ann', 'Bob', 'Cy']);
    [ann, bob, cy] = students;
    id = await teacher.send({ groupId, dueDate: '2027-03-05T16:00', remindersEnabled: false });
    await chalkpost.settle();
    await handIn(mailsFor(ann)[0].link, 'First try');
  });

  it('mails feedback as text, shows it on the page, and takes no more work', async () => {
    const feedback = '<b>Good</b>\r\nBcc: x@evil.example\n*really*';
    await act(ann, 'review', { feedback, score: 8.5 });
    const [{ link }, mail] = mailsFor(ann);
    expect(mail).toMatchObject({ subject: 'Feedback for Ann: Fractions', recipients: [ann.email], link });
    expect(mail.text).toContain('Score: 8.5');
    expect(mail.html).toContain('&lt;b&gt;Good&lt;/b&gt;<br/>Bcc: x@evil.example<br/>*really*');
    expect((await openPage(link)).text).toContain('&lt;b&gt;Good&lt;/b&gt;');
    expect((await handIn(link, 'Second try')).status).toBe(409);
    expect(await teacher.list('/submissions')).toMatchObject([{ status: 'reviewed', feedback, score: 8.5 }]);
    expect(await teacher.list('/submissions?status=submitted')).toEqual([]);
    expect(await teacher.get(`/instances/${id}`)).toMatchObject({ submittedCount: 1, toReviewCount: 0 });
    expect((await teacher.get('/dashboard')).pendingSubmissions).toBe(0);
  });

  it('asks for work again, with a new due date', async () => {
    await chalkpost.travelTo('2027-03-08T10:00Z');
    await act(ann, 'review', { feedback: 'Show your working', redo: true });
    expect(await statuses()).toEqual(['sent', 'overdue', 'overdue']);
    expect(mailsFor(ann)[1].text).toMatch(/redo it by Monday, 15 March 2027 at 23:59[^]*Show your working/);
    expect((await teacher.list('/submissions/pending')).at(-1)).toMatchObject({
      fullName: 'Ann',
      redo: true,
    });
    await handIn(mailsFor(ann)[1].link, 'First try');
    expect(await teacher.list('/submissions')).toMatchObject([
      { status: 'submitted', late: false, feedback: null },
    ]);
    await act(ann, 'review', { score: 7 });
    expect(await attemptsOf(ann)).toMatchObject([
      { number: 1, answer: 'First try', files: [], late: false, feedback: 'Show your working', score: null },
      { number: 2, submittedAt: expect.stringMatching(/^2027-03-08/), feedback: null, score: 7 },
    ]);
    expect(await attemptsOf(bob)).toEqual([]);
  });

  it('leaves work on time that is added to later, and gives the addition its own time', async () => {
    await chalkpost.travelTo('2027-03-08T10:00Z');
    const { text } = await handIn(mailsFor(ann)[0].link, 'First try, and more');
    expect(text).toMatch(/Handed in on time.*1 March.*Changed on Monday, 8 March.*Earlier version/s);
    const [first, second] = await attemptsOf(ann);
    expect([first.late, second.late]).toEqual([false, true]);
    expect(await teacher.list('/submissions')).toMatchObject([
      { late: false, onTimeAt: first.submittedAt, submittedAt: second.submittedAt },
    ]);
    const review = `/instances/${id}/recipients/${ann.id}/review`;
    for (const body of [{ score: '1,000' }, { redo: true, days: '1.000' }])
      expect((await teacher.call('POST', review, body)).status).toBe(400);
  });

  it('ticks off paper work for one or all, with no mail, and takes a tick back', async () => {
    await act(bob, 'mark-done');
    expect(await statuses()).toEqual(['submitted', 'done', 'sent']);
    await act(bob, 'reopen');
    expect((await teacher.list('/submissions/pending')).map(({ fullName }) => fullName)).toEqual([
      'Bob',
      'Cy',
    ]);
    await act(null, 'mark-done');
    await act(ann, 'review');
    expect(await statuses()).toEqual(['done', 'done', 'done']);
    expect(await teacher.get(`/instances/${id}`)).toMatchObject({ status: 'completed', submittedCount: 3 });
    expect([ann, bob, cy].flatMap(mailsFor)).toHaveLength(3);
  });

  it('extends, resends and cancels for all who owe it, and logs each mail', async () => {
    await act(null, 'extend', { days: 2 });
    expect((await teacher.get(`/instances/${id}`)).dueDate).toBe('2027-03-07T16:00:00.000Z');
    await act(null, 'resend', { onlyUndelivered: true });
    await act(null, 'resend');
    await act(cy, 'cancel');
    await act(null, 'cancel', { notify: true });
    expect([ann, bob, cy].map(subjectsFor)).toEqual([
      ['Homework'],
      ['Homework', 'More time', 'Homework', 'Canceled'],
      ['Homework', 'More time', 'Homework'],
    ]);
    expect(await teacher.list(`/mails?instanceId=${id}`)).toHaveLength(8);
    expect((await teacher.list(`/mails?personId=${bob.id}`)).map(({ kind }) => kind)).toEqual([
      'canceled',
      'homework',
      'extension',
      'homework',
    ]);
  });

  it('shows a request to redo that could not be delivered, and sends it again with its feedback', async () => {
    chalkpost.mail.refuse = () => '550 5.1.1 No such user';
    await act(ann, 'review', { feedback: 'Show your working', redo: true });
    chalkpost.mail.refuse = undefined;
    expect((await teacher.list(`/instances/${id}/recipients`))[0]).toMatchObject({
      status: 'pending',
      delivery: 'failed',
    });
    await act(ann, 'resend');
    expect(mailsFor(ann)[1].text).toContain('Show your working');
    expect(mailsFor(ann)).toHaveLength(2);
    expect(await teacher.get(`/instances/${id}`)).toMatchObject({ undeliveredCount: 0 });
  });

  it('lets a student undo unsubscribing after their links have ended, and then sends new ones', async () => {
    const url = mailsFor(bob)[0]
      .headers.find(({ key }) => key === 'list-unsubscribe')
      .value.slice(1, -1);
    const post = (intent) => fetch(url, { method: 'POST', body: new URLSearchParams({ intent }) });
    await post('unsubscribe');
    await teacher.ok('POST', `/people/${bob.id}/replace-links`);
    await chalkpost.settle();
    expect(await statuses()).toEqual(['submitted', 'sent', 'sent']);
    const recipients = await teacher.list(`/instances/${id}/recipients`);
    expect(recipients.map(({ noMailReason }) => noMailReason)).toEqual([null, 'unsubscribed', null]);
    expect((await post('subscribe')).status).toBe(200);
    expect((await openPage((await chalkpost.mail.waitFor(bob.email, 2)).link)).status).toBe(200);
    expect((await post('unsubscribe')).status).toBe(404);
  });

  it('gives the links to copy, and replaces one that has leaked', async () => {
    const links = async (query = '') =>
      (await teacher.list(`/instances/${id}/links${query}`)).map(({ url }) => url);
    expect(await links()).toEqual([ann, bob, cy].map((student) => mailsFor(student)[0].link));
    await teacher.ok('POST', `/people/${bob.id}/replace-links`);
    await chalkpost.settle();
    const [leaked, fresh] = mailsFor(bob).map(({ link }) => link);
    expect(await links(`?personId=${bob.id}`)).toEqual([fresh]);
    expect([(await handIn(leaked, 'Not Bob')).status, (await openPage(fresh)).status]).toEqual([404, 200]);
  });

  it('lists hand-ins newest first, across pages, and the reviewed ones apart', async () => {
    await chalkpost.travelTo('2027-03-02T10:00Z');
    await handIn(mailsFor(cy)[0].link, 'Second');
    await act(ann, 'review');
    const first = await teacher.get('/submissions?limit=1');
    const second = await teacher.get(`/submissions?limit=1&cursor=${first.nextCursor}`);
    expect([...first.items, ...second.items].map(({ fullName }) => fullName)).toEqual(['Cy', 'Ann']);
    expect(await teacher.list('/submissions?status=reviewed')).toMatchObject([{ fullName: 'Ann' }]);
  });

  it('moves missed work out of what is pending', async () => {
    await chalkpost.travelTo('2027-03-25');
    expect(await teacher.list('/submissions/pending')).toEqual([]);
    const first = await teacher.get('/submissions/pending?missed=true&limit=1');
    const second = await teacher.get(`/submissions/pending?missed=true&cursor=${first.nextCursor}`);
    expect([...first.items, ...second.items].map(({ fullName }) => fullName)).toEqual(['Cy', 'Bob']);
  });

  it('sends nothing twice when the due-time table is lost and every event is heard again', async () => {
    await act(ann, 'review', { feedback: 'Good' });
    await act(null, 'remind');
    await act(bob, 'extend', { days: 1 });
    await act(cy, 'cancel', { notify: true });
    await chalkpost.sql('delete from due_work');
    await chalkpost.sql(`update notifier_checkpoint set position = ''`);
    await chalkpost.restart();
    await chalkpost.settle();
    expect([ann, bob, cy].map((student) => mailsFor(student).length)).toEqual([2, 3, 3]);
  });
});
