import { storable } from '@chalkpost/rules';
import { anyBytes, cases, damaged } from '@chalkpost/testing';
import fc from 'fast-check';
import {
  entity,
  file,
  html,
  letter,
  marked,
  message,
  multipart,
  plain,
  sent,
  subject,
} from '../mail.test-kit';
import { readBounce } from './bounce';
import { readHeading } from './heading';
import { readReply } from './reply';

const thread = [
  'To: "Byron, Ada" <homework@school.example>, Family: pat@home.example;',
  'Received: by mx.school.example for <homework@school.example>; Mon, 1 Mar 2027 09:00:00 +0000',
  'Message-ID: <1@home.example>',
  'In-Reply-To: <ours@school.example>',
];
const replies = [
  plain(`Paris\n\nOn Mon, 1 Mar 2027 at 09:00, Ada <homework@school.example> wrote:\n${marked(letter)}`),
  plain(`Paris\n\nFrom: Ada <homework@school.example>\nSent: 09:00\nSubject: ${subject}\n\n${letter}`),
  entity(
    [
      'Content-Type: text/plain; charset=windows-1252; format=flowed',
      'Content-Transfer-Encoding: quoted-printable',
    ],
    '=805 =93ok=94 and a line that =\ngoes on \nand on',
  ),
  multipart(
    'mixed',
    multipart(
      'related',
      html(
        '<p>2<sup>3</sup></p><ol start="3" type="I"><li>a</li></ol><img src="cid:a"><blockquote>Hi</blockquote>',
      ),
      file('image/png', 'a.png', 30, 'Content-ID: <a>'),
    ),
    file('application/pdf', '', 30, "Content-Disposition: attachment; filename*=utf-8''Br%C3%BCche.pdf"),
  ),
].map((content) => message(content, thread));

const daemon = ['From: MAILER-DAEMON@school.example'];
const bounces = [
  multipart(
    'report; report-type=delivery-status',
    entity(
      ['Content-Type: message/delivery-status'],
      'Action: failed\nStatus: 5.1.1\nDiagnostic-Code: smtp; 550 5.1.1 <mia@home.example>:\n  User unknown',
    ),
    entity(['Content-Type: text/rfc822-headers'], 'Message-ID: <ours@school.example>'),
  ),
  plain('This is a permanent error.\n550 5.1.1 User unknown\n--- A copy\nMessage-ID: <ours@school.example>'),
].map((content) => message(content, daemon));

const autoReplies = [
  ['Auto-Submitted: auto-replied', 'Return-Path: <>'],
  ['Subject: =?ISO-8859-1?Q?R=E9ponse_automatique?= : =?utf-8?B?QnLDvGNoZQ==?='],
].map((headers) => message(plain('I am away.'), [...headers, ...thread]));

const words = [
  ...'"<>()@,;:=\\',
  ...['=00', '%00', '=?utf-8?Q?=00?=', '=?utf-16be?B?2AA=?=', '=?x?B?', '\r\n ', '\r\n> ', '--'],
  ...['&#0;', '&#xD800;', '<blockquote>', '<table>', '<pre>', '<li>', '99999', '-', '<a href="'],
  ...['; charset=utf-16', '; charset=constructor', '\r\nContent-Transfer-Encoding: base64\r\n'],
];

describe.each([
  ['any bytes', anyBytes],
  ['a damaged reply', damaged(replies, words)],
  ['a damaged bounce', damaged(bounces, words)],
  ['a damaged auto-reply', damaged(autoReplies, words)],
])('from %s', (_what, sources) => {
  const always = (check) => fc.assert(fc.asyncProperty(sources, check), cases(150));

  it('comes a heading that can be stored', () =>
    always(async (source) => {
      const heading = await readHeading(source);
      expect(heading).toEqual(storable(heading));
    }));

  it('comes a reply that can be stored', () =>
    always(async (source) => {
      const { text, files } = await readReply(source, sent);
      const texts = [text, ...files.map(({ name }) => name)];
      expect(texts).toEqual(storable(texts));
      expect(files.filter(({ name, content }) => name === '' || content.length === 0)).toEqual([]);
    }));

  it('comes no bounce, or one with a reason that can be stored', () =>
    always(async (source) => {
      const bounce = await readBounce(source, { addressee: 'pat@home.example', hasToken: false });
      expect(bounce).toEqual(storable(bounce));
      if (bounce) expect(bounce.diagnostic).toMatch(/^\S.{0,999}$/);
    }));
});
