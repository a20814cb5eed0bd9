import { entity, file, message, multipart, plain } from '../mail.test-kit';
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
const bounce = { messageId: 'ours@school.example', diagnostic: '550 5.1.1 <mia@home.example>: User unknown' };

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
