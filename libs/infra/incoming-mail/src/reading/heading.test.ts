import { message, multipart, plain } from '../mail.test-kit';
import { readHeading } from './heading';

const read = (...headers) => readHeading(message(plain('Hello'), headers));

it('reads the sender, every recipient, and what the message answers', async () => {
  const heading = await read(
    'Delivered-To: a@school.example',
    'Received: from home.example by mx.school.example\n for <b@school.example>; Mon, 1 Mar 2027 09:00:00 +0000',
    'X-Original-To: c@school.example',
    'To: "Byron, Ada" <d@school.example>, Family: e@home.example;',
    'Cc: f@home.example',
    'Message-ID: <1@home.example>',
    'In-Reply-To: <third@school.example>',
    'References: <first@school.example>\n <sec\n ond@school.example> <third@school.example>',
    'Subject: =?ISO-8859-1?Q?AW:_Br=FCche?=',
  );
  expect(heading).toMatchObject({
    nature: 'human',
    from: 'mia@home.example',
    messageId: '1@home.example',
    subject: 'AW: Brüche',
    answers: ['third@school.example', 'second@school.example', 'first@school.example'],
  });
  expect(heading.recipients.map(([letter]) => letter).sort()).toEqual([...'abcdef']);
});

it.each([
  ['Auto-Submitted: auto-replied', 'automatic'],
  ['Auto-Submitted: auto-generated (calendar)', 'automatic'],
  ['Precedence: bulk', 'automatic'],
  ['Precedence: auto_reply', 'automatic'],
  ['X-Autoreply: yes', 'automatic'],
  ['Return-Path: <>\nIn-Reply-To: <1@school.example>', 'automatic'],
  ['Return-Path: <>\nSubject: Automatic reply: Lunch', 'automatic'],
  ['From: postmaster@home.example\nContent-Type: multipart/report; report-type=feedback-report', 'automatic'],
  ['Return-Path: <>', 'report'],
  ['Return-Path: <MAILER-DAEMON@home.example>', 'report'],
  ['Content-Type: multipart/report; boundary=b', 'report'],
  ['X-MS-Exchange-Message-Is-Ndr:', 'report'],
  ['From: Mail system <>', 'report'],
  [
    'From: postmaster@home.example\nReturn-Path: <postmaster@home.example>\nReferences: <1@school.example>',
    'human',
  ],
  ['Subject: Automatische Antwort: Homework', 'automatic'],
  ['Subject: Out of Office: Homework', 'automatic'],
  ['From: Mail Delivery System <MAILER-DAEMON@home.example>', 'report'],
  ['X-Failed-Recipients: mia@home.example', 'report'],
  ['Auto-Submitted: no', 'human'],
  ['Precedence: list', 'human'],
  ['X-Auto-Response-Suppress: DR, OOF', 'human'],
  ['Return-Path: <mia@home.example>', 'human'],
  ['Subject: Re: Homework for Mia: Write an out of office: note', 'human'],
])('takes a message with "%s" as %s', async (header, nature) => {
  expect((await read(header)).nature).toBe(nature);
});

it('knows our own mail by the id that we gave it, if a server has replaced its Message-ID', async () => {
  const heading = await read('Message-ID: <0100@ses.example>', 'X-Chalkpost-ID:\n <ours@school.example>');
  expect(heading.messageId).toBe('ours@school.example');
});

it('takes a read receipt as automatic', async () => {
  const receipt = multipart('report; report-type=disposition-notification', plain('It was read.'));
  expect((await readHeading(message(receipt))).nature).toBe('automatic');
});

it.each([
  ['nothing', ''],
  ['no headers', '\0\xFF\n\n'],
  ['endless headers', 'a:\n'.repeat(1e6)],
  ['endless addresses', `To: ${'g:(<"'.repeat(1e5)}`],
  ['endless references', `References: ${'<'.repeat(1e6)}`],
])('reads %s', async (_what, source) => {
  expect(await readHeading(Buffer.from(source))).toMatchObject({ from: '', answers: [] });
});
