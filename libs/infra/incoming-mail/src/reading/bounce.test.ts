import { entity, file, html, message, multipart, plain } from '../mail.test-kit';
import { readBounce } from './bounce';

const ours =
  'Received: by mx.school.example\nMessage-ID:\n <ours@school.example>\nReferences: <older@school.example>';
const returned = entity(['Content-Type: message/rfc822'], `${ours}\n${plain('Warning: do not delay.')}`);
const daemon = ['From: MAILER-DAEMON@school.example', 'Subject: Returned mail'];

const report = (fields, parts = [returned], headers = []) =>
  message(
    multipart(
      'report; report-type=delivery-status',
      plain('This is the mail system at host mx.school.example.'),
      entity(
        ['Content-Type: message/delivery-status'],
        `Reporting-MTA: dns; mx.school.example\n\nFinal-Recipient: rfc822; mia@home.example\n${fields}\n`,
      ),
      ...parts,
    ),
    [...daemon, ...headers],
  );
const failed =
  'Action: failed\nStatus: 5.1.1\nDiagnostic-Code: smtp; 550 5.1.1 <mia@home.example>:\n    User unknown';
const bounce = {
  messageId: 'ours@school.example',
  diagnostic: '550 5.1.1 <mia@home.example>: User unknown',
  fault: 'recipient',
};

it('reads a report that returns the message, its headers, or nothing', async () => {
  expect(await readBounce(report(failed))).toEqual(bounce);
  expect(await readBounce(report(failed, [entity(['Content-Type: text/rfc822-headers'], ours)]))).toEqual(
    bounce,
  );
  expect(await readBounce(report(failed, [], ['In-Reply-To: <ours@school.example>']))).toEqual(bounce);
  expect(await readBounce(report(failed, []))).toBeUndefined();
});

it('needs only the start of a report that returns a large message', async () => {
  const large = entity(['Content-Type: message/rfc822'], `${ours}\n${file('image/png', 'a.png', 2e6)}`);
  expect(await readBounce(report(failed, [large]))).toEqual(bounce);
});

it('falls back on the status where there is no diagnostic', async () => {
  expect((await readBounce(report('Action: Failed\nStatus: 4.4.7'))).diagnostic).toBe('4.4.7');
});

it.each(['delayed', 'delivered', 'relayed', 'expanded'])(
  'does not take "%s" for a bounce',
  async (action) => {
    expect(await readBounce(report(failed.replace('failed', action)))).toBeUndefined();
  },
);

it('reads Exim’s and qmail’s prose, but not their warnings', async () => {
  const prose = (words, ...headers) =>
    readBounce(message(plain(`${words}\n\n${ours}\n\nDo not delay.`), [...daemon, ...headers]));
  const exim = `A message that you sent could not be delivered to one or more of its
recipients. This is a permanent error. The following address(es) failed:

  mia@home.example
    SMTP error from remote mail server after RCPT TO:<mia@home.example>:
    550 5.1.1 <mia@home.example>:
    User unknown

------ This is a copy of the message, including all the headers. ------`;
  const qmail = `Hi. This is the qmail-send program at school.example.
This is a permanent error; I've given up. Sorry it didn't work out.

<mia@home.example>:
Remote host said: 550 5.1.1 <mia@home.example>: User unknown

--- Below this line is a copy of the message.`;
  expect(await prose(exim, 'X-Failed-Recipients: mia@home.example')).toEqual(bounce);
  expect(await prose(qmail)).toEqual(bounce);
  expect(
    await prose('Warning: it could not be delivered for 24 hours. We will keep trying.'),
  ).toBeUndefined();
  expect(await prose('Your mailbox is nearly full.')).toBeUndefined();
});

const fromDaemon = (words, ...headers) =>
  readBounce(message(plain(`${words}\n\n${ours}\n\n550 5.1.1 Do not delay.`), [...headers, ...daemon]));

describe('a report whose status fields are not as RFC 3464 has them', () => {
  it.each(['Action: expired\nStatus: 4.4.7', 'Action: error\nStatus: 5.0.0', 'Status: 5.3.0', ''])(
    'is a bounce with "%s"',
    async (fields) => expect(await readBounce(report(fields))).toMatchObject({ messageId: bounce.messageId }),
  );

  it.each(['Status: 2.1.5', 'Status: 4.4.1\nWill-Retry-Until: Fri, 5 Mar 2027 09:00:00 +0000'])(
    'is none with "%s"',
    async (fields) => expect(await readBounce(report(fields))).toBeUndefined(),
  );

  it('is read if the fields are in the text, the boundary is wrong, or a filter has wrapped it', async () => {
    expect(await fromDaemon(`Technical report:\n\n${failed}`)).toEqual(bounce);
    const broken = String(report(failed)).replace('boundary="', '$&other');
    expect(await readBounce(Buffer.from(broken))).toEqual(bounce);
    const inner = String(report(failed, [returned], ['Message-ID: <report@school.example>']));
    const enclosed = entity(['Content-Type: message/rfc822'], inner.replaceAll('\r', ''));
    expect(await readBounce(message(multipart('mixed', plain('Scanned.'), enclosed), daemon))).toEqual(
      bounce,
    );
  });
});

describe('a report in prose', () => {
  const unnamed = ['From: no-reply@mx.home.example', 'Return-Path: <>', 'Subject: Ilmoitus'];

  it('is a bounce by its code, in any language and from any name', async () => {
    const words = 'Palvelin vastasi:\n550 5.1.1 <mia@home.example>: User unknown';
    expect(await fromDaemon(words, ...unnamed)).toEqual(bounce);
    const page = html(`<pre>${`${words}\n\n${ours}`.replaceAll('<', '&lt;')}</pre>`);
    expect(await readBounce(message(page, unnamed))).toEqual(bounce);
  });

  it('is a bounce with no code only if a server has sent the message straight back', async () => {
    const at = (time, words = 'Tuntematon: mia@home.example', headers = ['Subject: Ilmoitus', ...daemon]) =>
      readBounce(
        message(plain(`${words}\n\nDate: Mon, 1 Mar 2027 09:00 +0000\n${ours}`), [
          `Date: Mon, 1 Mar 2027 ${time} +0000`,
          ...headers,
        ]),
      );
    expect(await at('09:01')).toMatchObject({ messageId: bounce.messageId });
    expect(await at('13:00')).toBeUndefined();
    expect(await at('09:01', 'mia@home.example: 451 4.3.0 Odota')).toBeUndefined();
    expect(await at('09:01', 'Olen lomalla. Kirjoita: leo@home.example', unnamed)).toBeUndefined();
  });

  it.each([
    'Delivery to mia@home.example has been delayed. It failed 3 times, on port 587 too.',
    'Die Zustellung an mia@home.example verzögert sich.',
    'Your message was successfully delivered to mia@home.example.',
    'mia@home.example: 250 2.1.5 Ok',
    'A message to mia@home.example has failed your policy.\nDMARC Results: Reject',
  ])('is none if it says "%s"', async (words) => expect(await fromDaemon(words)).toBeUndefined());

  it('is not misled by the title of the homework, or by an address', async () => {
    const words = 'Subject: Homework: The delayed train\n550 No such user delay@home.example';
    expect(await fromDaemon(words, 'Subject: Undeliverable: Homework: The delayed train')).toBeDefined();
  });

  it('is none if it comes from the mailbox that was written to', async () => {
    const away = plain(`I failed to say: I am in room 550 now.\n\nTo: Mia <mia@home.example>\n${ours}`);
    expect(await readBounce(message(away, ['Return-Path: <>']))).toBeUndefined();
  });
});

it('takes no complaint for a bounce, whoever sends it', async () => {
  const feedback = entity(['Content-Type: message/feedback-report'], 'Feedback-Type: auth-failure');
  const complaint = multipart('mixed', plain('550 5.7.1 mia@home.example failed'), feedback, returned);
  expect(await readBounce(message(complaint, daemon))).toBeUndefined();
});

describe('the message that a bounce is about', () => {
  const about = async (copy) =>
    (await readBounce(report(failed, [entity(['Content-Type: message/rfc822'], copy)]))).messageId;
  const replaced = 'Message-ID: <0100@ses.example>\nX-Chalkpost-ID:\n <ours@school.example>';

  it('is known by our own header, in a part or in the text', async () => {
    expect(await about(replaced)).toBe('ours@school.example');
    const text = `Message-ID: <0100@ses.example>\n\n550 5.1.1 No\n\nReceived: by mx\n${replaced}`;
    expect(await readBounce(message(plain(text), daemon))).toMatchObject({
      messageId: 'ours@school.example',
    });
  });

  it('is not one of ours that the returned message answers or encloses', async () => {
    const teachers = `Message-ID: <ada@school.example>\nReferences: <ours@school.example>\n\n${replaced}`;
    expect(await about(teachers)).toBe('ada@school.example');
  });
});

it.each([
  ['554 5.2.252 SendAsDenied; ada@school.example not allowed to send as post@school.example', 'server'],
  ['554 Message rejected: Email address is not verified.', 'server'],
  ['550 5.1.8 Access denied, bad outbound sender', 'server'],
  ['550 5.7.26 <mia@home.example>: Recipient address rejected: authentication checks failed', 'server'],
  ['550 5.7.708 Service unavailable. Access denied, traffic not accepted from this IP', 'server'],
  ['554 5.7.1 Local policy', 'server'],
  ['550 5.7.1 <mia@home.example>: Recipient address rejected: User unknown', 'recipient'],
  ['525 5.7.13 Account disabled', 'recipient'],
  ['552 5.2.2 Full. Empty your spam folder', 'recipient'],
  ['550 <spam@dkim.example> is not known at spf.example', 'recipient'],
])('takes "%s" as the fault of the %s', async (reply, fault) => {
  const fields = `Action: failed\nDiagnostic-Code: smtp; ${reply}`;
  expect(await readBounce(report(fields))).toMatchObject({ fault });
});

describe('a message with the headers of a reply', () => {
  const transcript = '550 5.1.1 <mia@home.example>: User unknown';
  const code = 'Virhe 550: tuntematon mia@home.example';
  const gateway = 'From: sms@gateway.example';
  const references = 'References: <ours@school.example>';
  const read = (content, headers, hasToken = false) =>
    readBounce(message(content, [...headers, 'In-Reply-To: <ours@school.example>']), {
      addressee: 'Mia@home.example',
      hasToken,
    });

  it.each([
    ['a code and the address', plain(code), [gateway]],
    ['a transcript, and References', plain(transcript), [gateway, references]],
    ['a transcript, to the reply address', plain(transcript), [gateway], true],
    ['a code, from a robot with a name', plain(code), ['From: SMS <a@b.example>', 'Return-Path: <>'], true],
    ['our headers, from a robot', plain(`mia@home.example failed\n\n${ours}`), [gateway, 'Return-Path: <>']],
  ])('is a gateway’s bounce with %s', async (_what, content, headers, hasToken = false) => {
    expect(await read(content, headers, hasToken)).toMatchObject({ messageId: bounce.messageId });
  });

  it.each([
    ['it is from the student', plain(`${transcript}\n\n${failed}\n\n${ours}`), ['From: mia@home.example']],
    ['it only has the numbers', plain('550 5.1.1 is my answer'), [gateway]],
    ['it is signed with the address', plain('5.1.1 It is 550 grams.\n\nmia@home.example'), [gateway]],
    ['a code comes to the reply address', plain(code), [gateway], true],
    ['a code comes from a mail program', plain(code), [gateway, references]],
    ['a person passes a bounce on', plain(transcript), ['From: Pat <pat@work.example>', references]],
    ['it has a quote', plain(`${transcript}\n\n> Hi Mia`), [gateway]],
    ['it has work', multipart('mixed', plain(transcript), file('image/png', 'a.png', 9)), [gateway]],
    ['it forwards our mail', multipart('mixed', plain('mia@home.example failed'), returned), [gateway]],
    [
      'somebody is away',
      plain('mia@home.example is away.\nTry room 550 or 551.'),
      [gateway, 'X-Autoreply: yes'],
    ],
  ])('is no bounce if %s', async (_what, content, headers, hasToken = false) => {
    expect(await read(content, headers, hasToken)).toBeUndefined();
  });
});

describe('a report that has a number, or speaks of a delay', () => {
  const postmaster = [
    'From: postmaster@home.example',
    'In-Reply-To: <ours@school.example>',
    'Auto-Submitted: auto-replied',
  ];
  const answered = { addressee: 'mia@home.example', hasToken: false };

  it.each([
    'Thanks for your mail to mia@home.example. We are closed.\n\n> Add 550 and 5.1.1 together.',
    'Thanks for your mail to mia@home.example, which said: Write 500 words on trains.',
    'We got your mail. Call 552 0100 or write to mia@home.example.',
    `Your message to mia@home.example is being held until a moderator reviews it.\n\n${ours}`,
  ])('is no bounce: %s', async (text) => {
    expect(await readBounce(message(plain(text), postmaster), answered)).toBeUndefined();
  });

  it('is one where the server has given up after the delay', async () => {
    const text = `This is a permanent error; I've given up.\n\n<mia@home.example>: 451 Greylisted, delivery delayed\n\n${ours}`;
    expect(await readBounce(message(plain(text), daemon))).toMatchObject({ messageId: bounce.messageId });
  });
});

it('tells Dovecot’s refusal from a receipt for a message that was deleted unread', async () => {
  const receipt = multipart(
    'report; report-type=disposition-notification',
    plain('Quota exceeded'),
    entity(
      ['Content-Type: message/disposition-notification'],
      'Disposition: automatic-action/MDN-sent-automatically; deleted',
    ),
    returned,
  );
  const marked = (mark) => readBounce(message(receipt, [`Auto-Submitted: ${mark}`]));
  expect(await marked('auto-replied (rejected)')).toEqual({ ...bounce, diagnostic: 'Quota exceeded' });
  expect(await marked('auto-replied')).toBeUndefined();
});
