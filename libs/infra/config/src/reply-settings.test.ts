import { Settings } from './settings';

const both = {
  IMAP_URL: 'imaps://ada:hunter2@mail.school.example',
  REPLY_ADDRESS: 'homework@school.example',
};

it('takes both settings or neither', () => {
  expect(new Settings({}).replies).toBeUndefined();
  expect(new Settings(both).replies).toEqual({ imapUrl: both.IMAP_URL, address: both.REPLY_ADDRESS });
  for (const name of Object.keys(both))
    expect(() => new Settings({ ...both, [name]: '' })).toThrow('must both be set');
});

it.each([
  ['IMAP_URL', 'pop3://ada:hunter2@mail.school.example'],
  ['IMAP_URL', 'imaps://mail.school.example'],
  ['IMAP_URL', 'imaps://ada:hunter2%@mail.school.example'],
  ['REPLY_ADDRESS', 'Ada <ada@school.example>'],
  ['REPLY_ADDRESS', 'ada+homework@school.example'],
  ['REPLY_ADDRESS', `${'a'.repeat(22)}@school.example`],
])('names %s when it is "%s", and does not repeat the value', (name, value) => {
  expect(() => new Settings({ ...both, [name]: value })).toThrow(new RegExp(`^${name} must (?!.*hunter2)`));
});

it.each([
  ['smtps://homework%40school.example:x@mail.school.example', 'office@school.example', both.REPLY_ADDRESS],
  ['smtp://relay.school.example', 'office@school.example', both.REPLY_ADDRESS],
  ['smtps://api-key:x@mail.school.example', undefined, both.REPLY_ADDRESS],
  ['smtps://office%40school.example:x@mail.school.example', undefined, 'office@school.example'],
  ['smtps://office:x@mail.school.example', 'office@school.example', 'office@school.example'],
  ['smtp://relay.school.example', 'office@town.example', 'office@town.example'],
])('through %s from %s, has bounces go to %s', (SMTP_URL, MAIL_FROM, returnPath) => {
  expect(new Settings({ ...both, SMTP_URL, MAIL_FROM }).returnPath).toBe(returnPath);
});

it.each(['smtps://ada%40bücherei.example:x@mail.example', 'smtp://relay.example'])(
  'knows the reply address in punycode through %s',
  (SMTP_URL) => {
    const REPLY_ADDRESS = 'ada@xn--bcherei-n2a.example';
    const settings = new Settings({ ...both, REPLY_ADDRESS, SMTP_URL, MAIL_FROM: 'post@bücherei.example' });
    expect(settings.returnPath).toBe(REPLY_ADDRESS);
  },
);
