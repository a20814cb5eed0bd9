import { gate, handIn, openPage, uniqueAddress, until } from '@chalkpost/testing';
import { describeEmbedded } from '../support/installation';
import { postForm, sendToStudent } from '../support/students-side';

describeEmbedded('students who leave, move and change address', (chalkpost) => {
  let teacher;
  const subjectsAt = (address) =>
    chalkpost.mail.to(address).map(({ subject }) => subject.replace(/ for .*: /, ' '));
  const rowOf = async (id, person) =>
    (await teacher.list(`/instances/${id}/recipients?personId=${person.id}`))[0];
  const statusesOf = (ids, person) => Promise.all(ids.map(async (id) => (await rowOf(id, person))?.status));
  const act = (id, person, action, body = {}) =>
    teacher.ok('POST', `/instances/${id}/recipients/${person.id}/${action}`, body);
  const refuse = (...addresses) =>
    (chalkpost.mail.refuse = (address) =>
      addresses.includes(address) ? '550 5.1.1 No such user' : undefined);

  async function send(title, terms) {
    const quick = terms.assignmentId ? {} : { quick: { title, instructions: 'Do it.' } };
    const id = await teacher.send({ ...quick, dueDate: '2027-03-20', remindersEnabled: false, ...terms });
    await chalkpost.settle();
    return id;
  }

  async function change(person, fields) {
    await teacher.ok('PATCH', `/people/${person.id}`, fields);
    await chalkpost.settle();
  }

  beforeAll(async () => {
    await chalkpost.travelTo('2027-03-01T10:00Z');
    teacher = await chalkpost.signUp();
  });
  beforeEach(() => Object.assign(chalkpost.mail, { refuse: undefined, beforeAccepting: undefined }));

  it('gives back what leaving canceled, with its link and draft, and not what the teacher canceled', async () => {
    const { groupId, students } = await teacher.addClass(['Mia', 'Leo']);
    const [mia, leo] = students;
    const [essay, excused] = [await send('Essay', { groupId }), await send('Excused', { groupId })];
    const { link } = chalkpost.mail.to(mia.email)[0];
    await postForm(link, { answer: 'Half an idea', intent: 'draft' });
    await act(excused, mia, 'cancel');
    await teacher.ok('DELETE', `/groups/${groupId}/members/${mia.id}`);
    await act(essay, leo, 'cancel');
    expect(await statusesOf([essay, excused], mia)).toEqual(['canceled', 'canceled']);

    await teacher.ok('POST', `/groups/${groupId}/members`, { personId: mia.id });
    await chalkpost.settle();
    expect(await statusesOf([essay, excused], mia)).toEqual(['sent', 'canceled']);
    expect((await openPage(link)).text).toContain('Half an idea');
    expect(subjectsAt(mia.email)).toEqual(['Homework Essay', 'Homework Excused']);
  });

  it('keeps on a move what both groups were set, in one instance or in two', async () => {
    const [from, to] = [await teacher.addClass(['Mia']), await teacher.addClass(['Leo'])];
    const [mia] = from.students;
    const assignmentId = await teacher.create('/assignments', { title: 'Twice', instructions: 'Do it.' });
    const sendings = [
      await send('Both', { groupIds: [from.groupId, to.groupId] }),
      await send('Twice', { assignmentId, groupId: from.groupId }),
      await send('Twice', { assignmentId, groupId: to.groupId, dueDate: '2027-03-22' }),
      await send('Old', { groupId: from.groupId }),
      await send('New', { groupId: to.groupId }),
    ];
    const move = { personIds: [mia.id], toGroupId: to.groupId, sendOpenHomework: true };
    for (let tab = 0; tab < 2; tab++) await teacher.ok('POST', `/groups/${from.groupId}/move`, move);
    await chalkpost.settle();
    const moved = ['sent', 'sent', undefined, 'canceled', 'sent'];
    expect(await statusesOf(sendings, mia)).toEqual(moved);
    expect(subjectsAt(mia.email)).toEqual(
      ['Both', 'Twice', 'Old', 'New'].map((title) => `Homework ${title}`),
    );
    expect(await teacher.get(`/people/${mia.id}`)).toMatchObject({ groupIds: [to.groupId] });

    await teacher.ok('DELETE', `/groups/${to.groupId}/members/${mia.id}`);
    expect(await statusesOf(sendings, mia)).toEqual([
      'canceled',
      'canceled',
      undefined,
      'canceled',
      'canceled',
    ]);
    await teacher.ok('POST', `/groups/${to.groupId}/members`, { personId: mia.id, sendOpenHomework: true });
    expect(await statusesOf(sendings, mia)).toEqual(moved);
    await change(mia, { groupIds: [from.groupId] });
    expect(await statusesOf(sendings, mia)).toEqual(['sent', 'sent', undefined, 'sent', 'canceled']);
  });

  it('does not send a new member what they have from another class, and shows their mark for it', async () => {
    const [from, to] = [await teacher.addClass(['Mia']), await teacher.addClass(['Leo'])];
    const [mia] = from.students;
    const assignmentId = await teacher.create('/assignments', { title: 'Twice', instructions: 'Do it.' });
    const hers = await send('Twice', { assignmentId, groupId: from.groupId });
    const theirs = await send('Twice', { assignmentId, groupId: to.groupId });
    await teacher.ok('POST', `/instances/${hers}/recipients/${mia.id}/review`, { score: 9 });
    await teacher.ok('POST', `/groups/${to.groupId}/members`, { personId: mia.id, sendOpenHomework: true });
    expect(await statusesOf([hers, theirs], mia)).toEqual(['done', undefined]);
    expect((await teacher.get(`/gradebook?groupId=${to.groupId}`)).items).toMatchObject([
      { marksElsewhere: [] },
      { marks: [], marksElsewhere: [{ insteadOf: theirs, instanceId: hers, score: 9 }] },
    ]);
  });

  it('offers the open homework on every way of joining', async () => {
    const { groupId, students } = await teacher.addClass(['Mia']);
    await send('Essay', { groupId });
    const offer = { groupIds: [groupId], sendOpenHomework: true };
    const added = await teacher.addPerson('Added', offer);
    const [edited, listed] = [await teacher.addPerson('Edited'), await teacher.addPerson('Listed')];
    const memberIds = [students[0].id, added.id, listed.id];
    await teacher.ok('PATCH', `/groups/${groupId}`, { memberIds, sendOpenHomework: true });
    const unasked = await teacher.addPerson('Unasked', { groupIds: [groupId] });
    await change(edited, offer);
    expect([added, edited, listed, unasked].map(({ email }) => subjectsAt(email).length)).toEqual([
      1, 1, 1, 0,
    ]);
  });

  it('ends the old guardian’s link alone, and sends the new guardian the homework', async () => {
    const mia = await sendToStudent(chalkpost, teacher);
    const guardianEmail = uniqueAddress('guardian');
    await change(mia, { guardianEmail });
    const links = [mia.link, mia.copy.link, chalkpost.mail.to(guardianEmail)[0].link];
    expect(await Promise.all(links.map(async (link) => (await openPage(link)).status))).toEqual([
      200, 404, 200,
    ]);
    expect([mia.email, guardianEmail].map(subjectsAt)).toEqual([
      ['Homework Fractions'],
      ['Copy: Homework Fractions'],
    ]);
  });

  it.each(['fixed', 'resent'])('shows feedback that failed, until it is %s', async (remedy) => {
    const mia = await teacher.addPerson('Mia');
    const id = await send('Essay', { personId: mia.id });
    await handIn(chalkpost.mail.to(mia.email)[0].link, 'Done');
    refuse(mia.email);
    await act(id, mia, 'review', { feedback: 'Well argued' });
    await chalkpost.settle();
    const shown = async () => [
      (await teacher.get('/dashboard')).undelivered,
      (await teacher.get(`/instances/${id}`)).undeliveredCount,
      (await teacher.list(`/instances/${id}/recipients?undelivered=true`)).length,
    ];
    expect(await rowOf(id, mia)).toMatchObject({
      feedbackFault: 'recipient',
      feedbackDetail: '550 5.1.1 No such user',
    });
    expect(await shown()).toEqual([1, 1, 1]);

    refuse();
    const email = remedy === 'fixed' ? `right.${mia.email}` : mia.email;
    await (remedy === 'fixed' ? change(mia, { email }) : act(id, mia, 'resend'));
    await chalkpost.settle();
    expect(subjectsAt(email).filter((subject) => subject.startsWith('Feedback'))).toHaveLength(1);
    expect((await openPage(chalkpost.mail.to(email).at(-1).link)).text).toContain('Well argued');
    expect(await rowOf(id, mia)).toMatchObject({ status: 'done', delivery: 'sent', feedbackFault: null });
    expect(await shown()).toEqual([0, 0, 0]);
  });

  it('leaves no mail queued once its work is closed', async () => {
    const { groupId, students } = await teacher.addClass(['Again', 'Never']);
    const [again, never] = students;
    const defer = (...addresses) =>
      (chalkpost.mail.refuse = (address) => (addresses.includes(address) ? '450 4.2.0 Later' : undefined));
    defer(never.email);
    const id = await send('Essay', { groupId });
    const { sentAt } = await rowOf(id, again);
    defer(never.email, again.email);
    await act(id, again, 'resend');
    for (const { url } of await teacher.list(`/instances/${id}/links`)) await handIn(url, 'Done');
    await chalkpost.travelTo(chalkpost.clock.now() + 60_000);
    expect(await teacher.list(`/instances/${id}/recipients`)).toMatchObject([
      { delivery: 'sent', sentAt },
      { delivery: 'withdrawn', sentAt: null },
    ]);
  });

  it('takes a hand-in as proof that a mail arrived which the server never confirmed', async () => {
    const mia = await teacher.addPerson('Mia', { guardianEmail: uniqueAddress('guardian') });
    const answered = gate();
    chalkpost.mail.beforeAccepting = ({ recipients }) =>
      recipients[0] === mia.email ? answered.opened : undefined;
    const id = await teacher.send({ personId: mia.id });
    await handIn((await chalkpost.mail.waitFor(mia.email)).link, 'Done');
    let stopped = false;
    void chalkpost.stop().then(() => (stopped = true));
    await until('it stops waiting for the server', () => {
      chalkpost.clock.set(chalkpost.clock.now() + 1_000);
      return stopped;
    });
    answered.open();
    await chalkpost.restart();
    await chalkpost.travelTo(chalkpost.clock.now() + 60_000);
    expect(await rowOf(id, mia)).toMatchObject({ status: 'submitted', delivery: 'sent' });
    expect([mia.email, mia.guardianEmail].map((address) => subjectsAt(address).length)).toEqual([1, 1]);
  });

  it('delivers old homework and feedback that failed, to whichever address is fixed', async () => {
    const mia = await teacher.addPerson('Mia', { guardianEmail: uniqueAddress('guardian') });
    refuse(mia.email, mia.guardianEmail);
    await send('Old', { personId: mia.id, dueDate: '2027-03-03' });
    await act(await send('Paper', { personId: mia.id }), mia, 'review', { feedback: 'Neat' });
    await chalkpost.travelTo('2027-03-20T10:00Z');
    const [email, guardianEmail] = [`right.${mia.email}`, `right.${mia.guardianEmail}`];
    await change(mia, { guardianEmail });
    expect(subjectsAt(guardianEmail).sort()).toEqual(['Copy: Feedback Paper', 'Copy: Homework Old']);
    await change(mia, { email });
    expect(subjectsAt(email).sort()).toEqual(['Feedback Paper', 'Homework Old']);
  });
});
