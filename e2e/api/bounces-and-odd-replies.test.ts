import { Inbox } from '@chalkpost/incoming-mail';
import { gate, PASSWORD, until } from '@chalkpost/testing';
import { jest } from '@jest/globals';
import { photo, replyTo, reportOn } from '../support/replier';
import { describeSchool } from '../support/replying-school';
import { storedFiles } from '../support/students-side';

describeSchool('Bounces, and replies that are unwanted or odd', { onServer: false }, (school) => {
  let teacher;
  const withPhoto = { attachments: [photo] };
  const forwards = () => school.forwardsTo(teacher);

  beforeEach(async () => {
    Object.assign(school.mail, { refuse: undefined, beforeAccepting: undefined });
    teacher = await school.signUp();
  });

  it('ignores replies and bounces once the person is erased, or the account deleted', async () => {
    const other = await school.signUp();
    const [mia, leo] = [await school.pupilOf(teacher), await school.pupilOf(other)];
    await teacher.ok('POST', `/people/${mia.id}/erase`);
    await other.ok('POST', '/api/auth/delete-account', { password: PASSWORD });
    await school.settle();
    // The markers of the two erasures may still be arriving.
    const files = async () => (await storedFiles(school)).filter((path) => !path.startsWith('.arriving/'));
    const before = [await school.head(), await files()];
    for (const { mail } of [mia, leo]) {
      await school.reply(mail, 'Here it is.', withPhoto);
      await school.receive(reportOn(mail, 'failed'));
    }
    expect([await school.head(), await files()]).toEqual(before);
    expect(await school.sql('select waiting from inbox_cursor')).toEqual([{ waiting: [] }]);
  });

  it('leaves alone auto-replies, its own mail coming back, and whatever is not its own', async () => {
    const mia = await school.pupilOf(teacher);
    await school.reply(mia.mail, 'A question');
    const before = await school.head();
    const to = school.imap.address;
    const downloads = jest.spyOn(Inbox.prototype, 'source');
    await school.reply(mia.mail, 'I am away', {
      ...withPhoto,
      headers: { 'Auto-Submitted': 'auto-replied' },
    });
    await school.reply(mia.mail, 'Lunch?', { to, inReplyTo: undefined });
    await school.reply(mia.mail, 'Forged', {
      to: mia.mail.replyTo[0].address.replace(/.{9}@/, 'aaaaaaaaa@'),
      inReplyTo: undefined,
    });
    for (const { source } of [forwards()[0], mia.mail]) {
      for (const copy of [source, source.replace(/^Auto-Submitted.*\r\n/m, '')])
        await school.receive({ source: copy, envelope: { from: 'post@school.example', to } });
    }
    expect(await school.head()).toBe(before);
    expect(downloads).not.toHaveBeenCalled();
    downloads.mockRestore();
    expect(
      await school.imap.asOwner((client) => client.search({ or: [{ seen: true }, { deleted: true }] })),
    ).toEqual([]);
  });

  it('marks the recipient of a bounce, even one that outruns our own record, but not of a delay', async () => {
    const mia = await school.pupilOf(teacher);
    expect(mia.mail.envelopeFrom).toBe(school.imap.address);
    await school.receive(reportOn(mia.mail, 'delayed'));
    expect(await mia.state()).toMatchObject({ delivery: 'sent' });
    await school.receive(reportOn(mia.mail, 'failed'));
    expect(await mia.state()).toMatchObject({
      delivery: 'bounced',
      deliveryDetail: '550 5.1.1 No such user',
    });

    const accepted = gate();
    school.mail.beforeAccepting = () => accepted.opened;
    const leo = await teacher.addPerson('Leo');
    const id = await teacher.send({ personId: leo.id });
    const { source, envelope } = reportOn(await school.mail.waitFor(leo.email), 'failed');
    await school.imap.deliver(source, envelope);
    await until(
      'the bounce waits',
      async () => (await school.sql('select waiting from inbox_cursor'))[0].waiting[0],
    );
    accepted.open();
    await until(
      'it is taken',
      async () => (await teacher.list(`/instances/${id}/recipients`))[0].delivery === 'bounced',
    );
  });

  it('stores a reply and a bounce that hold what Postgres refuses', async () => {
    const [mia, leo] = [await school.pupilOf(teacher), await school.pupilOf(teacher)];
    const long = 'x'.repeat(499);
    await school.reply(mia.mail, 'Page\0 12', { ...withPhoto, subject: `${long}😀` });
    expect(await mia.work()).toMatchObject({ answer: 'Page\uFFFD 12' });
    expect(await teacher.list('/replies')).toMatchObject([{ subject: `${long}\uFFFD` }]);

    const { source, envelope } = reportOn(leo.mail, 'failed');
    const encoded = source
      .replace('message/delivery-status', '$&\r\nContent-Transfer-Encoding: quoted-printable')
      .replace('No such user', 'No=00one');
    await school.receive({ source: encoded, envelope });
    expect(await leo.state()).toMatchObject({ deliveryDetail: '550 5.1.1 No\uFFFDone' });
  });

  it('keeps markup and line breaks as text', async () => {
    const mia = await school.pupilOf(teacher);
    const nasty = '<img src=x onerror=alert(1)>\r\nBcc: eve@else.example';
    const encoded = `=?utf-8?B?${Buffer.from(nasty).toString('base64')}?=`;
    const { source, envelope } = await replyTo(mia.mail, '<script>alert(2)</script>', {
      subject: 'SUBJECT',
      attachments: [{ filename: 'NAME', content: '<script>alert(3)</script>', contentType: 'text/html' }],
    });
    await school.receive({
      source: String(source).replace('SUBJECT', encoded).replaceAll('=NAME', `="${encoded}"`),
      envelope,
    });

    const [forward] = forwards();
    expect(forward.recipients).toEqual([teacher.email]);
    // Quoted-printable wraps a long line of the body anywhere, which is no line break.
    expect(forward.source.replaceAll('=\r\n', '')).not.toMatch(/^Bcc:/m);
    expect(forward.html).not.toMatch(/<(img|script)/);
    expect(forward.html.match(/&lt;img src=x/g)).toHaveLength(2);
    expect(forward.attachments).toMatchObject([
      { filename: nasty.replace('\r\n', ' '), mimeType: 'application/octet-stream' },
    ]);
    expect(await mia.work()).toMatchObject({ answer: '<script>alert(2)</script>' });
  });

  it('still has the reply when its forward is refused for good', async () => {
    const mia = await school.pupilOf(teacher);
    school.mail.refuse = () => '550 5.1.1 No such user';
    await school.reply(mia.mail, 'Here', withPhoto);
    expect(await mia.work()).toMatchObject({ answer: 'Here' });
    expect(await school.sql(`select 1 from due_work where key like 'forward %'`)).toEqual([]);
  });
});
