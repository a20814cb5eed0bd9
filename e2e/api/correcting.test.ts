import { openPage, uniqueAddress } from '@chalkpost/testing';
import { describeEmbedded } from '../support/installation';
import { postForm, sendToStudent, unsubscribeLink, upload } from '../support/students-side';

describeEmbedded('correcting an instance', (chalkpost) => {
  let teacher;
  beforeAll(async () => {
    await chalkpost.travelTo('2027-03-01T10:00Z');
    teacher = await chalkpost.signUp();
  });

  async function correct(id, body) {
    await teacher.ok('POST', `/instances/${id}/correct`, body);
    await chalkpost.settle();
  }
  const subjectsTo = (address) => chalkpost.mail.to(address).map(({ subject }) => subject);

  it('tells student and guardian what changed, and swaps the text and the files on their pages', async () => {
    const [wrong, right] = [
      await upload(teacher, 'answers.txt', '42'),
      await upload(teacher, 'sheet.txt', '6 x 7'),
    ];
    const instructions = 'Do page 12.\n\nShow your working.';
    const mia = await sendToStudent(chalkpost, teacher, { instructions, attachmentIds: [wrong.id] });
    await correct(mia.instanceId, {
      title: 'Sums <b>',
      instructions: instructions.replace('12', '21'),
      attachmentIds: [right.id],
      dueDate: '2027-03-20T16:00',
      notify: true,
    });

    expect(subjectsTo(mia.guardianEmail)).toEqual([
      'Copy: Homework for Mia Lee: Fractions',
      'Copy: Correction for Mia Lee: Sums <b>',
    ]);
    const [, mail, ...more] = chalkpost.mail.to(mia.email);
    expect([mail.inReplyTo, more]).toEqual([mia.mail.messageId, []]);
    expect(mail.attachments.map(({ filename }) => filename)).toEqual(['sheet.txt']);
    expect(mail.html).not.toContain('<b>');
    for (const words of [
      'What changed: the title, the instructions, the files and the due date.',
      'The due date is now:\n- Saturday, 20 March 2027 at 16:00 (UTC)',
      'The instructions no longer say:\n- Do page 12.\n\nThe instructions now say:\n- Do page 21.\n\n',
      'Files that no longer count:\n- answers.txt',
    ])
      expect(mail.text).toContain(words);

    for (const { link } of [mia, mia.copy]) {
      expect((await openPage(link)).text).toMatch(
        /Sums &lt;b&gt;.*20 March 2027.*has corrected.*Do page 21/s,
      );
      const files = await Promise.all([wrong, right].map(({ id }) => openPage(`${link}/files/${id}`)));
      expect(files.map(({ status }) => status)).toEqual([404, 200]);
    }
    expect((await openPage(`${mia.link}/calendar.ics`)).text).toContain('20270320T160000Z');
    const [entry] = await teacher.list('/history?type=InstanceCorrected');
    expect(entry.description).toMatch(
      /^Ada Byron corrected "Sums <b>": the title, .* became 20 Mar 2027, 16:00$/,
    );
    expect(await teacher.list(`/activity?personId=${mia.id}`)).toContainEqual(
      expect.objectContaining({ activityType: 'assignment_corrected' }),
    );
  });

  it('mails nobody unless asked, and nobody who has unsubscribed', async () => {
    const mia = await sendToStudent(chalkpost, teacher);
    await correct(mia.instanceId, { title: 'Quiet' });
    await postForm(unsubscribeLink(mia.mail), { 'List-Unsubscribe': 'One-Click' });
    await correct(mia.instanceId, { title: 'Loud', notify: true });
    expect([mia.email, mia.guardianEmail].map((address) => subjectsTo(address).slice(1))).toEqual([
      [],
      ['Copy: Correction for Mia Lee: Loud'],
    ]);
  });

  it('keeps ticks with their items: in a draft, on a form that was open, and once handed in', async () => {
    const mia = await sendToStudent(chalkpost, teacher, {
      type: 'checklist',
      checklist: ['Read', 'Copy', 'Check'],
    });
    await postForm(mia.link, { intent: 'draft', 'tick-0': 'on' });
    await correct(mia.instanceId, { checklist: ['Check', 'Draw', 'Read'] });
    const boxes = [
      ...(await openPage(mia.link)).text.matchAll(/<input type="checkbox" name="tick-\d"([^>]*)><bdi>(\w+)/g),
    ];
    expect(boxes.map(([, rest, text]) => [text, rest.includes('checked')])).toEqual([
      ['Check', false],
      ['Draw', false],
      ['Read', true],
    ]);

    await postForm(mia.link, { 'tick-0': 'on', 'tick-1': 'on' });
    await correct(mia.instanceId, { checklist: ['Read', 'Check'] });
    const ticks = {
      checklist: [
        { text: 'Read', ticked: true },
        { text: 'Check', ticked: false },
      ],
      formerTicks: ['Copy'],
    };
    const attempts = await teacher.list(`/instances/${mia.instanceId}/recipients/${mia.id}/attempts`);
    expect([await mia.submission(), ...attempts]).toMatchObject([ticks, ticks]);
  });

  it('refuses a stale version, a blank title and a date that has passed', async () => {
    const { instanceId } = await sendToStudent(chalkpost, teacher);
    const path = `/instances/${instanceId}`;
    const condition = { 'if-match': (await teacher.call('GET', path)).headers.get('etag') };
    const answers = [];
    for (const [body, headers] of [
      [{ dueDate: '2027-04-01' }, condition],
      [{ title: 'Second tab' }, condition],
      [{ title: ' ' }],
      [{ dueDate: '2027-02-01' }],
    ])
      answers.push((await teacher.call('POST', `${path}/correct`, body, headers)).body.code);
    expect(answers).toEqual([undefined, 'changed-meanwhile', 'invalid', 'due-date-passed']);
  });

  it('says who would get homework or a plan a second time', async () => {
    const { groupId, students } = await teacher.addClass(['Ana', 'Ben', 'Cem']);
    const [ana, ben] = students;
    const assignmentId = await teacher.create('/assignments', { title: 'Scales', instructions: 'Play.' });
    const planId = await teacher.create('/plans', { name: 'Term', steps: [{ assignmentId }] });
    const ask = (query) => teacher.get(`/already-assigned?${query}&groupIds=${groupId}`);
    const first = await teacher.send({ assignmentId, personId: ana.id });
    await teacher.ok('POST', `/instances/${first}/mark-done`);
    await teacher.ok('POST', `/instances/${await teacher.send({ assignmentId, groupId })}/cancel`);
    await teacher.send({ assignmentId, personId: ben.id, scheduledSendDate: '2098-01-01' });
    expect(await ask(`assignmentId=${assignmentId}`)).toEqual({
      count: 2,
      openCount: 1,
      names: ['Ana', 'Ben'],
    });

    expect(await ask(`planId=${planId}`)).toEqual({ count: 0, openCount: 0, names: [] });
    await teacher.create(`/plans/${planId}/assign`, { groupId, startDate: '2098-01-01' });
    for (const query of [`planId=${planId}`, `assignmentId=${assignmentId}`])
      expect(await ask(query)).toMatchObject({ count: 3, openCount: 3 });
  });

  it('lets a scheduled instance be sent with its own text, and gives notice by an earlier date', async () => {
    const leo = await teacher.addPerson('Leo', { guardianEmail: uniqueAddress('guardian') });
    const assignmentId = await teacher.create('/assignments', { title: 'Poem', instructions: 'Learn it.' });
    const terms = {
      assignmentId,
      personId: leo.id,
      scheduledSendDate: '2027-03-02',
      reminderFrequencyDays: 7,
    };
    const id = await teacher.send(terms);
    await correct(id, { title: 'Short poem', notify: true });
    await teacher.ok('PATCH', `/assignments/${assignmentId}`, { title: 'Long poem' });
    await chalkpost.travelTo('2027-03-02T09:00Z');
    await correct(id, { dueDate: '2027-03-03T12:00' });
    await chalkpost.travelTo('2027-03-03T12:01Z');
    expect(subjectsTo(leo.email)).toEqual(['Homework for Leo: Short poem', 'Overdue for Leo: Short poem']);
  });
});
