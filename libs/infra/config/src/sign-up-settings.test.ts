import { Settings } from './settings';

const onPublic = { PUBLIC_URL: 'https://homework.school.example', SMTP_URL: 'smtp://mail.school.example' };
const billing = { STRIPE_SECRET_KEY: 'sk_test_1', STRIPE_WEBHOOK_SECRET: 'whsec_1' };
const forStrangers = { usual: 500, paid: 10_000 };

it.each([
  ['on this machine', {}, { open: true }, undefined],
  ['on a public address', onPublic, { open: false, byInvitation: true }, undefined],
  ['where accounts are sold', { ...onPublic, ...billing }, { open: true }, forStrangers],
  ['where sign-up is opened', { ...onPublic, SIGNUP: 'open' }, { open: true }, forStrangers],
  ['for a domain', { ...onPublic, SIGNUP: 'school.example' }, { open: true }, forStrangers],
  [
    'with the cap lifted',
    { ...onPublic, SIGNUP: 'open', MAIL_PER_ACCOUNT_PER_DAY: 'off' },
    { open: true },
    undefined,
  ],
  ['with a cap set', { MAIL_PER_ACCOUNT_PER_DAY: '40' }, { open: true }, { usual: 40, paid: 40 }],
])('who can sign up, and how much they can send, %s', (_, environment, signUp, mailCap) => {
  const settings = new Settings(environment);
  expect(settings.signUp).toMatchObject(signUp);
  expect(settings.mailCap).toEqual(mailCap);
});

it.each(['0', '-1', '2.5', 'many'])('refuses %s as a mail cap', (value) => {
  expect(() => new Settings({ MAIL_PER_ACCOUNT_PER_DAY: value })).toThrow('MAIL_PER_ACCOUNT_PER_DAY must be');
});
