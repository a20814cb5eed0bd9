import { readFileSync } from 'node:fs';
import { domainToASCII } from 'node:url';
import { Settings } from '@chalkpost/config';
import { photo, quoting, replyTo } from '../support/replier';
import { describeSchool } from '../support/replying-school';

const SAMPLES = 'libs/infra/incoming-mail/fixtures';

describeSchool('Handing in by replying to the mail', { onServer: false }, (school) => {
  let teacher;
  const withPhoto = { attachments: [photo] };
  const forwards = () => school.forwardsTo(teacher);

  beforeEach(async () => {
    school.part(Settings).studentLinks = true;
    teacher = await school.signUp();
  });

  it('takes a reply to a double’s mail as the hand-in of the person who was kept', async () => {
    const double = await school.pupilOf(teacher);
    const kept = await teacher.addPerson('Mia Lea', { email: double.email });
    await teacher.ok('POST', `/people/${double.id}/merge`, { intoPersonId: kept.id });
    await school.reply(double.mail, 'Here it is.', withPhoto);
    expect(await double.work()).toMatchObject({ personId: kept.id, answer: 'Here it is.' });
  });

  it('strips the quote, keeps the attachment, hands in, and tells the teacher', async () => {
    expect(await teacher.get(`${school.url}/installation.json`)).toMatchObject({ repliesAreRead: true });
    const mia = await school.pupilOf(teacher);
    expect(mia.mail.replyTo[0].address).toMatch(/^homework\+[a-z2-7]{42}@school\.example$/);
    await school.reply(mia.mail, 'Here is page 12.\n\nNumber 4 was hard.', {
      ...withPhoto,
      to: mia.mail.replyTo[0].address.toUpperCase(),
    });

    const work = await mia.work();
    expect(work).toMatchObject({
      status: 'submitted',
      answer: 'Here is page 12.\n\nNumber 4 was hard.',
      files: [{ name: 'page.png', mediaType: 'image/png' }],
    });
    // Dovecot's clock is years ahead of ours.
    expect(work.submittedAt).toMatch(/^2020-03-02/);
    expect(await school.download(teacher, work.files[0])).toEqual(photo.content);
    expect(forwards()).toMatchObject([
      {
        subject: 'Handed in by Mia Lee: Fractions',
        text: expect.stringContaining(`${school.url}/submissions`),
        attachments: [{ filename: 'page.png' }],
      },
    ]);
  });

  it('scenario 13: a student’s reply reaches the teacher, not the operator', async () => {
    const mia = await school.pupilOf(teacher);
    const other = await school.signUp();
    await school.reply(mia.mail, 'Mia is ill');

    expect(forwards()).toMatchObject([
      { subject: 'Reply from Mia Lee: Fractions', replyTo: [{ address: mia.email }] },
    ]);
    expect(forwards()[0].text).toMatch(/does not count as a hand-in[^]*Mia is ill/);
    expect(await mia.state()).toMatchObject({ status: 'sent' });
    expect([...school.mail.to('post@school.example'), ...school.mail.to(school.imap.address)]).toEqual([]);
    expect(await other.list('/replies')).toEqual([]);
  });

  it('forwards, but does not count, a file from another address, with no token, or with an ended one', async () => {
    const mia = await school.pupilOf(teacher, {}, { guardianEmail: 'dad@home.example' });
    const copy = await school.mail.waitFor('dad@home.example');
    expect(copy.replyTo[0].address).toBe(teacher.email);
    await school.reply(mia.mail, 'From Dad', { ...withPhoto, from: 'dad@home.example' });
    await school.reply(mia.mail, 'No token', { ...withPhoto, to: school.imap.address });
    await teacher.ok('POST', `/people/${mia.id}/replace-links`);
    await school.reply(mia.mail, 'Old token', { ...withPhoto, inReplyTo: undefined });

    expect((await mia.replies()).map(({ text }) => text)).toEqual(['Old token', 'No token', 'From Dad']);
    expect(forwards()).toHaveLength(3);
    expect(forwards()[0].text).toContain('dad@home.example, which is not the address of Mia Lee');
    expect(await mia.work()).toBeUndefined();
    await school.reply(await school.mail.waitFor(mia.email, 2), 'New token', withPhoto);
    expect(await mia.work()).toMatchObject({ answer: 'New token' });
  });

  const { sent, cases } = JSON.parse(readFileSync(`${SAMPLES}/expected.json`, 'utf8'));
  it.each(Object.keys(cases).filter((name) => cases[name].handsIn))('hands in %s', async (name) => {
    const { student = sent.to, files } = cases[name];
    const from = student.replace(/(?<=@).*/, domainToASCII);
    const ines = await school.pupilOf(teacher, {}, { email: student });
    const to = ines.mail.replyTo[0].address;
    const source = readFileSync(`${SAMPLES}/${name}`, 'utf8').replace(sent.replyAddress, to);
    await school.receive({ source: source.replace(/\r?\n/g, '\r\n'), envelope: { from, to } });
    expect(await ines.work()).toMatchObject({ files: files.map((name) => ({ name })) });
    expect(forwards()[0].from.name).toBe('Mia Lee via Chalkpost');
    expect(await teacher.list(`/people?email=${from}`)).toMatchObject([{ email: student }]);
  });

  it('hands in nothing that failed DMARC until the teacher accepts it, and says why', async () => {
    const mia = await school.pupilOf(teacher);
    const headers = { 'Authentication-Results': 'mx.school.example; dmarc=pass' };
    const { source, envelope } = await replyTo(mia.mail, 'Here', { ...withPhoto, headers });
    await school.receive({
      source: `Authentication-Results: spf=fail; dmarc=fail action=none\r\n${source}`,
      envelope,
    });
    const [reply] = await mia.replies();
    expect([reply.failedDmarc, await mia.work()]).toEqual([true, undefined]);
    expect(forwards()).toMatchObject([
      { subject: 'Reply about Mia Lee: Fractions', from: { name: 'Chalkpost' } },
    ]);
    expect(forwards()[0].text).toMatch(/gave the address of Mia Lee[^]*does not count[^]*DMARC/);
    expect((await teacher.list('/history?type=ReplyReceived'))[0].description).toContain('DMARC');

    await mia.act('accept-reply', { replyId: reply.id });
    expect(await mia.work()).toMatchObject({ answer: 'Here', submittedAt: reply.receivedAt });
  });

  it('takes text alone on a laptop whose mail has no link, but not an empty reply', async () => {
    school.part(Settings).studentLinks = false;
    const mia = await school.pupilOf(teacher);
    expect(mia.mail.link).toBe('');
    await school.reply(mia.mail, '', { style: 'iphone' });
    expect(await mia.work()).toBeUndefined();
    await school.reply(mia.mail, 'Three quarters', { style: 'iphone' });
    expect(await mia.work()).toMatchObject({ answer: 'Three quarters', files: [] });
  });

  it('knows each of its letters in a quote, and the teacher’s file when it comes back', async () => {
    const sheet = await teacher.call('POST', '/files?name=sheet.txt', 'Sums', {
      'content-type': 'application/octet-stream',
    });
    const instructions =
      '## Part A\n\n1. Read **page 12**\n1. See [the film](https://films.example/a_b)\n\n> Half & half\n\n| a | b |\n|---|---|\n| 1 | 2 |';
    const quick = {
      title: 'Fractions',
      instructions,
      type: 'checklist',
      checklist: ['Read', 'Write it up'],
      attachmentIds: [sheet.body.id],
    };
    const mia = await school.pupilOf(teacher, { quick });
    for (const [action, body] of [
      ['remind'],
      ['extend', { dueDate: '2099-02-01' }],
      ['mark-done'],
      ['reopen'],
      ['cancel', { notify: true }],
    ]) {
      await mia.act(action, body);
      await school.settle();
    }
    const letters = school.mail.to(mia.email);
    expect(letters).toHaveLength(4);
    for (const mail of letters) {
      for (const style of Object.keys(quoting)) {
        const attachments = [{ filename: 'sheet.txt', content: 'Sums' }];
        const { source, envelope } = await replyTo(mail, 'Thanks', { style, attachments });
        await school.imap.deliver(source, envelope);
      }
    }
    await school.read();
    expect((await mia.replies()).map(({ text, files }) => [text, files])).toEqual(
      Array(12).fill(['Thanks', []]),
    );
  });

  it('scenario 14: one sibling’s reply from a shared address leaves the other’s work open', async () => {
    const email = 'the.lees@home.example';
    const [mia, leo] = [
      await teacher.addPerson('Mia Lee', { email }),
      await teacher.addPerson('Leo Lee', { email }),
    ];
    const groupId = await teacher.create('/groups', { name: 'Year 7', memberIds: [mia.id, leo.id] });
    const id = await teacher.send({ groupId });
    await school.settle();
    const mailFor = ({ fullName }) => school.mail.to(email).find(({ subject }) => subject.includes(fullName));
    const statuses = async () =>
      Object.fromEntries(
        (await teacher.list(`/instances/${id}/recipients`)).map((row) => [row.fullName, row.status]),
      );

    await school.reply(mailFor(mia), 'Mia’s', withPhoto);
    expect(await statuses()).toEqual({ 'Mia Lee': 'submitted', 'Leo Lee': 'sent' });
    await school.reply(mailFor(mia), 'For both', {
      ...withPhoto,
      to: [mia, leo].map((child) => mailFor(child).replyTo[0].address),
    });
    expect(await statuses()).toEqual({ 'Mia Lee': 'submitted', 'Leo Lee': 'submitted' });
  });

  it('lets the teacher overrule either way', async () => {
    const mia = await school.pupilOf(teacher);
    await school.reply(mia.mail, 'It is 42');
    await school.reply(mia.mail, 'A doctor’s note', withPhoto);
    const [note, answer] = await mia.replies();
    expect([note.isHandIn, answer.isHandIn]).toEqual([true, false]);

    await mia.act('dismiss-reply', { replyId: note.id });
    expect(await mia.state()).toMatchObject({ status: 'sent' });
    await mia.act('accept-reply', { replyId: answer.id });
    expect(await mia.work()).toMatchObject({ answer: 'It is 42', submittedAt: answer.receivedAt });
    expect((await mia.replies()).map(({ isHandIn }) => isHandIn)).toEqual([false, true]);
  });
});
