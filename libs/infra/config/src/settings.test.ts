import { readFileSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { scratchFolders } from '@chalkpost/testing';
import { readEnvironment } from './environment';
import { findSecret, makeSecret } from './secret';
import { Settings } from './settings';

const newFolder = scratchFolders();

it('needs no setting at all', () => {
  expect(new Settings({ SMTP_URL: '' })).toMatchObject({
    port: 3000,
    host: '127.0.0.1',
    publicUrl: 'http://localhost:3000',
    smtpUrl: undefined,
    smtpConnections: 5,
    rateLimits: true,
  });
});

it.each([
  ['PORT', 'eighty'],
  ['PORT', '70000'],
  ['PUBLIC_URL', 'school.example'],
  ['PUBLIC_URL', 'http://localhost/homework'],
  ['APP_SECRET', 'hunter2'],
  ['DATABASE_URL', 'mysql://root:hunter2@localhost'],
  ['SMTP_URL', 'user:hunter2@localhost'],
  ['SMTP_URL', 'smtp://'],
  ['SMTP_CONNECTIONS', '0'],
  ['MAIL_FROM', 'nobody'],
  ['TRUSTED_PROXIES', 'true'],
  ['RATE_LIMITS', 'maybe'],
  ['EVENTSTORE_URL', 'http://admin:hunter2@localhost:2113'],
  ['KAFKA_BROKERS', 'one:9092 two:9092'],
  ['KAFKA_TOPIC', 'home work'],
  ['KAFKA_SASL_MECHANISM', 'kerberos'],
  ['METRICS_TOKEN', 'hunter2'],
])('names %s when it is "%s", and does not repeat the value', (name, value) => {
  expect(() => new Settings({ [name]: value })).toThrow(new RegExp(`^${name} must (?!.*hunter2)`));
});

it('takes the content of the secret file, as it is, for the same secret', async () => {
  const DATA_DIR = await newFolder();
  const made = await makeSecret(new Settings({ DATA_DIR }));
  const given = findSecret(new Settings({ APP_SECRET: readFileSync(join(DATA_DIR, 'secret'), 'utf8') }));
  expect(given.keyFor('backups')).toEqual(made.keyFor('backups'));
});

it('refuses a public address with only the compose stack’s mail catcher', () => {
  const [, SMTP_URL] = /SMTP_URL:-(.*)}/.exec(readFileSync('docker-compose.yml', 'utf8'));
  expect(() => new Settings({ PUBLIC_URL: 'https://homework.school.example', SMTP_URL })).toThrow(
    /SMTP_URL is not set/,
  );
});

it('refuses a public address with no mail server', () => {
  expect(() => new Settings({ PUBLIC_URL: 'https://homework.school.example' })).toThrow(
    /SMTP_URL is not set/,
  );
});

it.each([
  [{}, true],
  [{ SMTP_URL: 'smtp://127.0.0.1:1025' }, true],
  [{ SMTP_URL: 'smtps://mail.school.example' }, false],
  [{ SMTP_URL: 'smtp://mailpit:1025', STUDENT_LINKS: 'on' }, true],
  [{ SMTP_URL: 'smtps://mail.school.example', PUBLIC_URL: 'https://homework.school.example/' }, true],
])('with %j, students can open links: %s', (environment, expected) => {
  expect(new Settings(environment).studentLinks).toBe(expected);
});

it.each([
  {},
  { PUBLIC_URL: 'https://homework.school.example', SMTP_URL: 'smtps://apikey:secret@mail.example' },
])('with %j, makes up no address for support', (environment) => {
  expect(new Settings(environment)).toMatchObject({
    supportEmail: undefined,
    supportContact: 'whoever runs this Chalkpost',
  });
});

it('sends as the SMTP login unless told otherwise', () => {
  const SMTP_URL = 'smtps://ada%40school.example:secret@mail.school.example';
  expect(new Settings({ SMTP_URL }).mailFrom).toBe('ada@school.example');
  expect(new Settings({ SMTP_URL, MAIL_FROM: 'Homework <post@school.example>' }).supportEmail).toBe(
    'post@school.example',
  );
});

it.each([
  ['plain', Buffer.from('FIRST=1\nSECOND="é"\n')],
  ['with a byte order mark and CRLF', Buffer.from('\uFEFFFIRST=1\r\nSECOND="é"\r\n')],
  ['as UTF-16', Buffer.from('\uFEFFFIRST=1\r\nSECOND="é"', 'utf16le')],
])('reads a .env that is saved %s', async (_, bytes) => {
  const file = join(await newFolder(), '.env');
  await writeFile(file, bytes);
  expect(readEnvironment(file)).toMatchObject({ FIRST: '1', SECOND: 'é' });
});

it.each([
  [{ MAIL_PER_MINUTE: '0' }, 'MAIL_PER_MINUTE must be a whole number from 1 to 60000'],
  [{ DKIM_SELECTOR: 'mail' }, 'DKIM_KEY_FILE and DKIM_SELECTOR must both be set'],
  [{ DKIM_SELECTOR: 'mail', DKIM_KEY_FILE: 'package.json' }, 'DKIM_KEY_FILE cannot be read as a private key'],
])('refuses %j for mail', (environment, reason) => {
  expect(() => new Settings(environment)).toThrow(reason);
});
