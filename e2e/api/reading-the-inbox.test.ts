import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { Streams } from '@chalkpost/event-store';
import { InboxCursor, Quotas } from '@chalkpost/homework';
import { Inbox } from '@chalkpost/incoming-mail';
import { StoreUnavailable } from '@chalkpost/runtime';
import { readMail, uniqueAddress, until } from '@chalkpost/testing';
import { jest } from '@jest/globals';
import { photo, replyTo, reportOn } from '../support/replier';
import { describeSchool } from '../support/replying-school';

const sample = (name) => readFile(join('libs/infra/incoming-mail/fixtures', name), 'utf8');

describeSchool('Reading the inbox through faults', { onServer: true }, (school) => {
  let teacher;
  const withPhoto = { attachments: [photo] };
  const kindsFor = ({ email }) => school.mail.to(email).map(({ subject }) => subject.split(' ')[0]);
  const filesOf = async ({ id }) =>
    (await readdir(join(school.variables.DATA_DIR, 'files'), { recursive: true })).filter((path) =>
      path.includes(`${id}/`),
    );
  const failOnPhoto = (fail) => {
    const quotas = school.part(Quotas);
    const store = quotas.store.bind(quotas);
    return jest
      .spyOn(quotas, 'store')
      .mockImplementation((key, name, content) =>
        name === photo.filename ? fail() : store(key, name, content),
      );
  };
  const switchOff = async () => {
    await school.running.stop();
    school.running = undefined;
  };

  beforeEach(async () => (teacher = await school.signUp()));
  afterEach(() => (school.mail.beforeAccepting = undefined));

  it('makes of each sample of a bounce, a delay and an auto-reply what is expected, and no reply', async () => {
    const { sent, cases } = JSON.parse(await sample('expected.json'));
    const samples = Object.entries(cases).filter(([, { kind }]) => kind !== 'reply');
    const outcomes = {};
    for (const [name] of samples) {
      const mia = await school.pupilOf(teacher);
      const source = (await sample(name))
        .replaceAll(`<${sent.messageId}>`, mia.mail.messageId)
        .replaceAll(sent.replyAddress, mia.mail.replyTo[0].address)
        .replaceAll(sent.to, mia.email);
      // As it is: delivery would add a Return-Path, which some samples lack on purpose.
      await school.imap.asOwner((client) => client.append('INBOX', source));
      await school.read();
      outcomes[name] = [(await mia.state()).delivery, await mia.replies()];
    }
    expect(samples).toHaveLength(7);
    expect(outcomes).toEqual(
      Object.fromEntries(
        samples.map(([name, { kind }]) => [name, [kind === 'bounce' ? 'bounced' : 'sent', []]]),
      ),
    );
  });

  it('tells a gateway’s bounce from a reply that reads like one', async () => {
    const mia = await school.pupilOf(teacher);
    const text = `550 5.1.1 <${mia.email}>: User unknown`;
    await school.reply(mia.mail, '', { text });
    await school.reply(mia.mail, text, { from: 'mia@other.example' });
    expect(await mia.state()).toMatchObject({ delivery: 'sent' });
    await school.reply(mia.mail, '', { text, from: 'sms@gateway.example' });
    expect(await mia.state()).toMatchObject({ delivery: 'bounced', deliveryDetail: text });
    expect(await mia.replies()).toHaveLength(2);
  });

  it('keeps threads, replies, bounces and its own mail apart behind a server that replaces the Message-ID', async () => {
    school.mail.beforeAccepting = async (mail) => {
      const id = `Message-ID: <${school.mail.received.length}@ses.example>`;
      Object.assign(mail, await readMail(Buffer.from(mail.source.replace(/^Message-ID:\s+<.*>/m, id))));
    };
    const guardianEmail = uniqueAddress('guardian');
    const mia = await school.pupilOf(teacher, {}, { guardianEmail });
    const [copy] = school.mail.to(guardianEmail);
    expect(mia.mail.messageId).toMatch(/@ses\.example>$/);
    await mia.act('remind');
    expect((await school.mail.waitFor(mia.email, 2)).references).toBe(mia.mail.references);

    const to = school.imap.address;
    const references = [copy.references, copy.messageId];
    await school.reply(copy, 'Which page?', { to, references });
    expect(await mia.replies()).toMatchObject([{ text: 'Which page?', isHandIn: false }]);

    const downloads = jest.spyOn(Inbox.prototype, 'source');
    const looped = mia.mail.source.replace(/^Auto-Submitted.*\r\n/m, '');
    await school.receive({ source: looped, envelope: { from: 'post@school.example', to } });
    expect(downloads).not.toHaveBeenCalled();
    downloads.mockRestore();

    const forward = school.mail.to(teacher.email).find(({ subject }) => subject.startsWith('Reply about'));
    for (const mail of [copy, forward]) await school.receive(reportOn(mail, 'failed'));
    expect(await mia.state()).toMatchObject({ delivery: 'sent' });
    const bounced = (await teacher.list(`/mails?personId=${mia.id}`)).filter((m) => m.outcome === 'bounced');
    expect(bounced).toMatchObject([{ reader: 'guardian' }]);
    await school.receive(reportOn(mia.mail, 'failed'));
    expect(await mia.state()).toMatchObject({ delivery: 'bounced' });
    expect(await mia.replies()).toHaveLength(1);
  });

  it('forwards a reply once, though the log is unavailable when that is recorded', async () => {
    const mia = await school.pupilOf(teacher);
    const append = jest
      .spyOn(school.part(Streams), 'execute')
      .mockRejectedValueOnce(new StoreUnavailable('The event log'));
    await school.receive(await replyTo(mia.mail, 'Here', withPhoto));
    await until('the forward is recorded', async () => {
      const recorded = await school.sql(
        `select from events where type = 'ReplyForwarded' and body like '%${mia.id}%'`,
      );
      return recorded.length > 0;
    });
    await expect(append.mock.results[0].value).rejects.toThrow('not answering');
    append.mockRestore();
    expect(school.forwardsTo(teacher)).toHaveLength(1);
  });

  it('takes each message once, through a failed append, a second delivery and a lost cursor', async () => {
    const mia = await school.pupilOf(teacher);
    const append = jest
      .spyOn(school.part(Streams), 'executeAtHead')
      .mockRejectedValueOnce(new StoreUnavailable('The event log'));
    const reply = await replyTo(mia.mail, 'Here', withPhoto);
    await school.receive(reply);
    await expect(append.mock.results[0].value).rejects.toThrow('not answering');
    append.mockRestore();
    const before = await school.head();

    await school.receive(reply);
    await school.sql('delete from inbox_cursor');
    await school.restart();
    await school.read();
    expect(await school.head()).toBe(before);
    expect(await mia.replies()).toMatchObject([{ isHandIn: true }]);
    expect(school.forwardsTo(teacher)).toHaveLength(1);
    // The photo and the original.
    expect(await filesOf(mia)).toHaveLength(2);
  });

  it('reads on past a message that fails, and comes back to it', async () => {
    const mia = await school.pupilOf(teacher);
    const put = failOnPhoto(() => Promise.reject(new Error('A fault of ours')));
    await school.reply(mia.mail, 'First', withPhoto);
    await school.reply(mia.mail, 'Second');
    expect(await mia.replies()).toMatchObject([{ text: 'Second' }]);
    put.mockRestore();
    expect(await until('it is taken', mia.work)).toMatchObject({ answer: 'First' });
  });

  it('puts off a message during which the process keeps dying, and reads the others', async () => {
    const mia = await school.pupilOf(teacher);
    const cursor = school.part(InboxCursor);
    const save = cursor.save.bind(cursor);
    // A process that has died saves nothing more, until it starts to read afresh.
    let isDead = false;
    let deaths = 0;
    const spies = [
      failOnPhoto(async () => {
        deaths++;
        isDead = true;
        throw new StoreUnavailable('The file store');
      }),
      jest
        .spyOn(cursor, 'save')
        .mockImplementation(async (place) => (isDead ? void (isDead = false) : save(place))),
    ];
    const { source, envelope } = await replyTo(mia.mail, 'First', withPhoto);
    await school.imap.deliver(source, envelope);
    await school.reply(mia.mail, 'Second');
    expect([deaths, await mia.replies()]).toMatchObject([3, [{ text: 'Second' }]]);
    for (const spy of spies) spy.mockRestore();
    await school.travelTo(school.clock.now() + 61_000);
    expect(await until('it is taken', mia.work)).toMatchObject({ answer: 'First' });
  });

  it('counts a reply that came on time while it was off, and reads it before it nags', async () => {
    const terms = { dueDate: '2020-03-04' };
    const [mia, leo] = [await school.pupilOf(teacher, terms), await school.pupilOf(teacher, terms)];
    await switchOff();
    const { source } = await replyTo(mia.mail, 'On time', { ...withPhoto, date: new Date('2020-03-01') });
    await school.imap.asOwner((client) => client.append('INBOX', source, [], new Date('2020-03-04T20:00Z')));

    await school.imap.whileDown(async () => {
      school.clock.set('2020-03-06T09:00Z');
      await school.restart();
      await school.settle();
      expect([mia, leo].map(kindsFor)).toEqual([['Homework'], ['Homework']]);
    });
    await school.mail.waitFor(leo.email, 2);
    await school.settle();
    expect([mia, leo].map(kindsFor)).toEqual([['Homework'], ['Homework', 'Overdue']]);
    expect(await mia.work()).toMatchObject({ submittedAt: '2020-03-04T20:00:00.000Z', late: false });
  });

  it('reminds after half an hour of a broken inbox, not counting sleep, and reads again when it is back', async () => {
    const mia = await school.pupilOf(teacher, { dueDate: '2020-03-06' });
    await school.imap.whileDown(async () => {
      await school.travelTo('2020-03-07T09:00Z');
      for (let minute = 0; minute <= 28; minute += 4)
        await school.travelTo(Date.parse('2020-03-08T09:00Z') + minute * 60_000);
      expect(kindsFor(mia)).toEqual(['Homework']);
      await school.travelTo('2020-03-08T09:32Z');
      expect(kindsFor(mia)).toEqual(['Homework', 'Overdue']);
      expect((await fetch(`${school.url}/readyz`)).status).toBe(200);
    });
    await school.travelTo('2020-03-08T09:33Z');
    await school.reply(mia.mail, 'Late', withPhoto);
    expect(await mia.work()).toMatchObject({ late: true });
  });
});
