import { generateKeyPairSync } from 'node:crypto';
import { freePort, gate, startRelay, startSmtpServer } from '@chalkpost/testing';
import { dkimVerify } from 'mailauth/lib/dkim/verify.js';
import { createTransport } from 'nodemailer';
import { Unconfirmed } from '../send-failure';
import { connectionOptions } from './connection-options';
import { toFailure } from './refusals';
import { SmtpMailer } from './smtp-mailer';

const letter = { subject: 'Homework', greeting: 'Hi,', lead: 'Here it is.', closing: 'Bye.' };
const message = { id: 'one', senderName: 'Ada', to: { name: 'Mia', address: 'mia@home.example' }, letter };

let server;
let mailer;
beforeAll(async () => {
  server = await startSmtpServer();
  mailer = new SmtpMailer('post@school.example', server.url, { connections: 2 });
});
afterEach(() =>
  Object.assign(server, { refuse: undefined, refuseMessage: undefined, beforeAccepting: undefined }),
);
afterAll(async () => {
  mailer.close();
  await server.stop();
});

it('keeps markup, commas and line breaks as text, in headers and in both parts', async () => {
  const nasty = '<b>Lee</b>, "x" <x@evil.example>\r\nBcc: y@evil.example';
  const card = {
    title: nasty,
    subtitle: 'Due soon',
    checklist: [nasty],
    body: '<script>alert(1)</script>\n.\nline three',
  };
  await mailer.send({
    ...message,
    senderName: nasty,
    to: { ...message.to, name: nasty },
    letter: {
      ...letter,
      subject: nasty,
      card,
      quote: { text: nasty },
      sections: [{ heading: nasty, lines: [{ text: nasty }] }],
    },
    attachments: [{ name: nasty, mediaType: 'application/octet-stream', content: Buffer.from('x') }],
  });
  const mail = await server.waitFor('mia@home.example');
  const flat = nasty.replace('\r\n', ' ');
  expect(mail).toMatchObject({
    recipients: ['mia@home.example'],
    messageId: '<one@school.example>',
    subject: flat,
    from: { name: flat, address: 'post@school.example' },
    to: [{ name: flat, address: 'mia@home.example' }],
    attachments: [{ filename: flat }],
  });
  expect(mail.bcc).toBeUndefined();
  expect(mail.text).toContain(card.body);
  expect(mail.html).toContain('&lt;script&gt;alert(1)&lt;/script&gt;<br>\n.<br>\nline three');
  expect(mail.html).not.toContain('<b>');
});

it('keeps a name that looks like an encoded word as it was typed', async () => {
  const name = '=?UTF-8?Q?Bank=0D=0AX?=';
  await mailer.send({ ...message, senderName: name, to: { name, address: 'bank@home.example' } });
  const { from, to } = await server.waitFor('bank@home.example');
  expect([from, ...to].map((party) => party.name.replace('\u2060', ''))).toEqual([name, name]);
});

it('signs with DKIM, over the headers that one-click unsubscribing needs', async () => {
  const { publicKey, privateKey } = generateKeyPairSync('rsa', { modulusLength: 2048 });
  const dkim = {
    domainName: 'school.example',
    keySelector: 'cp',
    privateKey: privateKey.export({ type: 'pkcs8', format: 'pem' }),
  };
  const signing = new SmtpMailer('post@school.example', server.url, { dkim });
  const unsubscribeUrl = `https://homework.school.example/s/${'x'.repeat(72)}`;
  await signing.send({ ...message, to: { name: 'Éric', address: 'eric@home.example' }, unsubscribeUrl });
  signing.close();
  const { source } = await server.waitFor('eric@home.example');
  const record = `v=DKIM1; k=rsa; p=${publicKey.export({ type: 'spki', format: 'der' }).toString('base64')}`;
  const resolver = async (name) => (name === 'cp._domainkey.school.example' ? [[record]] : []);
  const verify = async (text) => (await dkimVerify(Buffer.from(text), { resolver })).results[0].status.result;
  expect(source).toContain(`List-Unsubscribe: <${unsubscribeUrl}>\r\n`);
  expect(await verify(source)).toBe('pass');
  expect(await verify(source.replace('=One-Click', '=Two-Clicks'))).toBe('fail');
});

it.each([
  ['550 5.1.1 No such user', 'recipient', true],
  ['552 5.2.2 Mailbox is over quota', 'recipient', true],
  ['452 4.2.2 Mailbox full', 'recipient', false],
  ['450 4.2.0 Greylisted', 'server', false],
  ['554 5.7.1 Relay access denied', 'server', false],
  ['554 5.7.1 Client host rejected: Access denied', 'server', false],
  ['554 5.7.1 Service unavailable; blocked using list.example', 'server', false],
  ['501 5.1.3 Invalid address', 'recipient', true],
  ['501 Error: Bad recipient address syntax', 'recipient', true],
  ['501 5.1.7 Bad sender address syntax', 'server', false],
  ['504 5.5.2 Helo command rejected', 'server', false],
  ['550 Sender verify failed', 'server', false],
  ['550 5.1.1 <helo@blacklist.example>: Recipient address rejected', 'recipient', true],
  ['530 5.7.0 Authentication required', 'server', false],
  ['550 5.4.5 Daily user sending limit exceeded', 'server', false],
])('takes "%s" as the fault of the %s, permanent: %s', async (reply, fault, permanent) => {
  server.refuse = () => reply;
  await expect(mailer.send(message)).rejects.toMatchObject({ reply, fault, permanent });
});

it.each([
  ['554 5.2.252 SendAsDenied; ada@school.example not allowed to send as post@school.example', 'sender'],
  ['550 5.7.60 SMTP; Client does not have permissions to send as this sender', 'sender'],
  [
    "554 Access denied: User `arn:aws:iam::1:user/a' is not authorized to perform `ses:SendRawEmail'",
    'sender',
  ],
  ['553 5.7.1 <post@school.example>: Sender address rejected: not owned by user ada', 'sender'],
  [
    '554 Message rejected: Email address is not verified. The following identities failed the check',
    'unverified',
  ],
  ['550 The from address does not match a verified Sender Identity', 'unverified'],
  ['554 Message rejected: Sending paused for this account. For more information, check your inbox', 'paused'],
  ['550 5.1.8 Access denied, bad outbound sender AS(42004)', 'paused'],
  ['550 5.7.705 Service unavailable. Access denied, tenant has exceeded threshold', 'paused'],
  ['554 5.2.0 STOREDRV.Submission.Exception:SubmissionQuotaExceededException', 'quota'],
  ['550 5.4.5 Daily user sending limit exceeded', 'quota'],
  ['454 Throttling failure: Daily message quota exceeded', 'quota'],
  ['454 Throttling failure: Maximum sending rate exceeded', undefined],
  ['554 5.2.0 STOREDRV.Submission.Exception:OutboundSpamException', 'paused'],
  ['554 5.2.2 mailbox full; STOREDRV.Submission.Exception:QuotaExceededException', 'quota'],
  ['450 4.1.8 Sender address rejected: Domain not found', 'sender'],
  ['451 4.3.0 Try again later', undefined],
])(
  'keeps a message that is refused with "%s", whenever that is said, for the cause %s',
  async (reply, problem) => {
    for (const hook of ['refuseMessage', 'refuse']) {
      server[hook] = () => reply;
      await expect(mailer.send(message)).rejects.toMatchObject({
        fault: 'server',
        permanent: false,
        problem,
      });
    }
  },
);

it.each([
  '552 5.3.4 Message too big',
  '554 5.7.1 Message contains a virus',
  '554 5.7.1 URL in body listed in dbl.example',
  '554 5.7.1 Rejected as spam',
])(
  'gives up on a message that is refused with "%s", and reports no problem for other mail',
  async (reply) => {
    server.refuseMessage = () => reply;
    await expect(mailer.send(message)).rejects.toMatchObject({
      fault: 'server',
      permanent: true,
      problem: undefined,
    });
  },
);

it.each([
  ['refuse', '554 5.7.1 Relay access denied', 'relay'],
  ['refuse', '550 5.7.1 Recipient address rejected: blacklisted', 'relay'],
  ['refuseMessage', '553 Relaying disallowed as post@school.example', 'relay'],
  ['refuseMessage', '550 5.7.1 From header does not match the login', 'sender'],
  ['refuseMessage', '550 5.7.1 Domain is not allowed to send: account disabled', 'sender'],
])(
  'on %s with "%s" keeps the message, and reports a problem only once a second address fails',
  async (hook, reply, problem) => {
    await mailer.send(message);
    server[hook] = () => reply;
    const failures = [];
    for (const address of ['odd@home.example', 'odd@home.example', 'leo@home.example'])
      failures.push(await mailer.send({ ...message, to: { name: '', address } }).catch((error) => error));
    expect(failures).toMatchObject(
      [undefined, undefined, problem].map((problem) => ({ fault: 'server', permanent: false, problem })),
    );
  },
);

it('sends no password to another machine that offers no encryption, but does to this one', async () => {
  const url = server.url.replace('//', '//ada:right@');
  const remote = connectionOptions(url.replace('127.0.0.1', 'mail.school.example'));
  const refusal = await createTransport({ ...remote, url })
    .verify()
    .catch(toFailure);
  expect([refusal.problem, server.logins]).toEqual(['encryption', []]);
  await new SmtpMailer('post@school.example', url).verify();
  expect(server.logins).toEqual(['ada']);
  expect(connectionOptions('smtp://relay.school.example').requireTLS).toBe(false);
});

it('gives a server the ten minutes of RFC 5321 to confirm a message', () => {
  expect(createTransport(connectionOptions(server.url)).options.socketTimeout).toBe(600_000);
});

it('never blames the recipient for a server that is down', async () => {
  const unreachable = new SmtpMailer('post@school.example', `smtp://127.0.0.1:${await freePort()}`);
  await expect(unreachable.send(message)).rejects.toMatchObject({
    fault: 'server',
    permanent: false,
    problem: 'unreachable',
  });
  unreachable.close();
});

it('does not count what the compose stack’s mailpit catches as having left', () => {
  const catcher = new SmtpMailer('ada@school.example', 'smtp://mailpit.localhost:1025');
  expect([catcher.transport, mailer.transport]).toEqual(['mailbox', 'smtp']);
  catcher.close();
});

it('tells a message that was cut off, and may have arrived, from one that never set off', async () => {
  const relay = await startRelay(server.url);
  const sender = new SmtpMailer('post@school.example', relay.url);
  const answered = gate();
  server.beforeAccepting = () => answered.opened;
  const cutOff = sender
    .send({ ...message, to: { name: 'Cut', address: 'cut@home.example' } })
    .catch((error) => error);
  await server.waitFor('cut@home.example');
  await relay.stop();
  expect(await cutOff).toBeInstanceOf(Unconfirmed);
  await expect(sender.send(message)).rejects.not.toBeInstanceOf(Unconfirmed);
  answered.open();
  sender.close();
});
