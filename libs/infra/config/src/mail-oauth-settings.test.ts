import { Settings } from './settings';

const microsoft = {
  SMTP_URL: 'smtp://ada%40school.example@smtp.office365.com:587',
  IMAP_URL: 'imaps://ada%40school.example@outlook.office365.com',
  REPLY_ADDRESS: 'ada@school.example',
  MAIL_OAUTH_CLIENT_ID: 'id',
};
const google = { SMTP_URL: 'smtps://ada%40school.example@smtp.gmail.com', MAIL_OAUTH_CLIENT_ID: 'id' };

it('knows Microsoft’s tenant, scopes and limits from the URLs', () => {
  expect(new Settings(microsoft)).toMatchObject({
    mailFrom: 'ada@school.example',
    smtpConnections: 2,
    mailPerMinute: 30,
    mailOAuth: {
      issuer: 'https://login.microsoftonline.com/school.example/v2.0',
      scope:
        'https://outlook.office.com/SMTP.Send https://outlook.office.com/IMAP.AccessAsUser.All offline_access',
    },
  });
});

it('asks only for reading where another service sends', () => {
  const SMTP_URL = 'smtps://key:secret@email-smtp.eu-west-1.amazonaws.com';
  expect(new Settings({ ...microsoft, SMTP_URL })).toMatchObject({
    smtpConnections: 5,
    mailOAuth: { scope: 'https://outlook.office.com/IMAP.AccessAsUser.All offline_access' },
  });
});

it('knows Google’s issuer and scope', () => {
  expect(new Settings({ ...google, MAIL_OAUTH_CLIENT_SECRET: 'secret' }).mailOAuth).toMatchObject({
    issuer: 'https://accounts.google.com',
    scope: 'https://mail.google.com/',
  });
});

it.each([
  [google, 'MAIL_OAUTH_CLIENT_SECRET must be set for Google'],
  [{ SMTP_URL: google.SMTP_URL }, 'SMTP_URL has a user and no password'],
  [{ ...google, SMTP_URL: 'smtps://ada:password@smtp.gmail.com' }, 'and no password'],
  [{ ...google, SMTP_URL: 'smtps://ada@mail.school.example' }, 'MAIL_OAUTH_ISSUER must be set'],
  [
    { ...microsoft, MAIL_OAUTH_ISSUER: 'http://login.school.example' },
    'MAIL_OAUTH_ISSUER must be an https URL',
  ],
])('refuses %j', (environment, message) => {
  expect(() => new Settings(environment)).toThrow(message);
});
