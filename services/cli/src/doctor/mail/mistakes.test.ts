import { Settings } from '@chalkpost/config';
import { adviceOn } from './advice';
import { usualMistakes } from './mistakes';

const MICROSOFT = 'smtp://ada%40school.example@smtp.office365.com:587';
const GMAIL = 'smtps://ada%40school.example:password@smtp.gmail.com';
const SES = 'smtps://key:secret@email-smtp.eu-west-1.amazonaws.com';
const POSTMARK = 'smtp://token:token@smtp.postmarkapp.com:587';
const byOAuth = { SMTP_URL: MICROSOFT, MAIL_OAUTH_CLIENT_ID: 'id' };
const MAIL_FROM = 'post@school.example';

it.each([
  [byOAuth, []],
  [{ ...byOAuth, MAIL_FROM, SMTP_CONNECTIONS: '5' }, ['Send As', '3 connections']],
  [{ SMTP_URL: 'smtps://ada%40school.example:password@smtp.office365.com' }, ['no port 465', 'connect-mail']],
  [{ SMTP_URL: GMAIL }, []],
  [{ SMTP_URL: GMAIL, MAIL_FROM }, ['Send mail as']],
  [{ SMTP_URL: SES }, ['Set MAIL_FROM', 'MAIL_PER_MINUTE']],
  [{ SMTP_URL: POSTMARK, MAIL_FROM }, ['under Activity']],
  [{ SMTP_URL: 'smtp://mail.school.example:465', MAIL_FROM }, ['Port 465 takes smtps://']],
  [{ SMTP_URL: 'smtp://127.0.0.1:1025' }, []],
])('finds in %j: %j', (environment, mistakes) => {
  expect(usualMistakes(new Settings(environment))).toEqual(
    mistakes.map((words) => expect.stringContaining(words)),
  );
});

it.each([
  ['password', GMAIL, 'app password'],
  ['token', MICROSOFT, 'Authenticated SMTP'],
  ['unverified', SES, 'sandbox'],
  ['password', POSTMARK, 'API token'],
  ['unreachable', POSTMARK, 'host and port'],
])('advises on %s at %s', (problem, url, words) => {
  expect(adviceOn(problem, url)).toContain(words);
});
