import {
  address,
  button,
  click,
  field,
  fill,
  follow,
  school,
  screen,
  sent,
  textsOf,
} from '@chalkpost/web-testing';
import { answerAuth, refuseAuth, visitShell } from '../app.test-kit';

const credentials = { Email: 'hannah@example.org', Password: 'correct horse battery' };
const page = () => screen.getByRole('main');

beforeEach(() => void (school.signedIn = false));

async function signIn() {
  await fill(credentials, screen.getByRole('tabpanel', { name: 'Login' }));
  await click('Sign In');
}

describe('signing in', () => {
  it('returns to the page that was asked for', async () => {
    await visitShell('/history?tab=export');
    expect(address()).toBe('/auth?next=%2Fhistory%3Ftab%3Dexport');
    await signIn();
    expect(address()).toBe('/history?tab=export');
    expect(sent('POST /api/auth/sign-in/email')).toMatchObject([
      { email: credentials.Email, password: credentials.Password },
    ]);
  });

  it('returns to no other site', async () => {
    await visitShell('/auth?next=//elsewhere.example');
    await signIn();
    expect(address()).toBe('/');
  });

  it('names what is missing, and a refusal', async () => {
    refuseAuth('POST sign-in/email', 'INVALID_EMAIL_OR_PASSWORD');
    await visitShell('/auth');
    await click('Sign In');
    expect(textsOf('alert')).toEqual(['Email is required', 'Password is required']);
    await signIn();
    expect(screen.getByRole('alert')).toHaveTextContent(
      /^Invalid email or password.*confirm your email first/,
    );
  });

  it('asks for a second factor, and offers the other ones', async () => {
    refuseAuth('POST sign-in/email', 'SECOND_FACTOR_REQUIRED');
    answerAuth('GET second-factor/challenge', { methods: ['sms', 'backup'], phoneEnding: '123' });
    answerAuth('POST second-factor/send-code');
    refuseAuth('POST second-factor/verify', 'INVALID_CODE', 'That code is wrong');
    await visitShell('/auth');
    await signIn();
    await click('Text a code to the number ending in 123');
    expect(page()).toHaveTextContent('A code is on its way.');
    await fill({ Code: '000000' });
    await click('Verify');
    expect(textsOf('alert')).toEqual(['That code is wrong']);

    answerAuth('POST second-factor/verify');
    await click('Use a backup code');
    await fill({ 'Backup Code': 'abcd-efgh' });
    school.signedIn = true;
    await click('Verify');
    expect(sent('POST /api/auth/second-factor/verify')).toEqual([
      { method: 'sms', code: '000000' },
      { method: 'backup', code: 'abcd-efgh' },
    ]);
    expect(address()).toBe('/');
  });

  it.each([
    ['SSO_ADDRESS_TAKEN', 'Your address already has an account.'],
    ['Call-this-number', 'Signing in with Hillside ID did not work.'],
  ])('explains the provider’s %s in its own words', async (code, words) => {
    school.installation.sso = 'Hillside ID';
    await visitShell(`/auth?sso=${code}`);
    expect(page()).toHaveTextContent(words);
    expect(page()).not.toHaveTextContent(code);
    expect(button('Continue with Hillside ID')).toBeEnabled();
  });
});

describe('signing up', () => {
  async function signUp() {
    await fill({ 'Full Name': ' Hannah Whitfield ', ...credentials });
    await click('Create Account');
  }

  it('names what is missing', async () => {
    await visitShell('/auth?tab=signup');
    await fill({ Password: 'short' });
    await click('Create Account');
    expect(textsOf('alert')).toEqual([
      'Full name is required',
      'Email is required',
      'Password must be at least 8 characters',
    ]);
  });

  it.each([
    [false, 'Please check your email to confirm your account'],
    [true, 'We could not send the mail that confirms your account'],
  ])('with mail stopped: %s, says "%s"', async (mailIsStopped, words) => {
    school.installation.mailIsStopped = mailIsStopped;
    answerAuth('POST sign-up/email');
    await visitShell('/auth?tab=signup');
    await signUp();
    expect(sent('POST /api/auth/sign-up/email')).toMatchObject([
      { name: 'Hannah Whitfield', timeZone: expect.any(String) },
    ]);
    expect(textsOf('status', page())).toEqual([expect.stringContaining(words)]);
  });

  it('names the domains that can, and shows the refusal of another', async () => {
    school.installation.signUp.domains = ['school.example', 'college.example'];
    refuseAuth('POST sign-up/email', 'DOMAIN_NOT_ALLOWED', 'Not that address');
    await visitShell('/auth?tab=signup');
    expect(field('Email')).toHaveAccessibleDescription(
      'Use an address at school.example or college.example.',
    );
    await signUp();
    expect(textsOf('alert')).toEqual(['Not that address']);
  });

  it('is not offered while it is closed', async () => {
    school.installation.signUp.open = false;
    await visitShell('/auth?tab=signup');
    expect(page()).toHaveTextContent(/Welcome back.*Sign In.*Sign-up is closed/);
    expect(textsOf('tab')).toEqual([]);
  });

  it('opens for an invitation, with its address', async () => {
    school.installation.signUp = { open: false, byInvitation: true, domains: [] };
    answerAuth('POST invitation', { email: 'ada@school.example' });
    await visitShell('/auth?tab=signup&invitation=secret');
    expect(sent('POST /api/auth/invitation')).toEqual([{ token: 'secret' }]);
    expect(field('Email')).toHaveValue('ada@school.example');
  });
});

describe('a forgotten password', () => {
  it('gets a link, with no word on whether the account exists', async () => {
    answerAuth('POST request-password-reset');
    await visitShell('/auth');
    await follow('Forgot your password?');
    await fill({ Email: credentials.Email });
    await click('Send Reset Link');
    expect(sent('POST /api/auth/request-password-reset')).toMatchObject([{ email: credentials.Email }]);
    expect(page()).toHaveTextContent('If that address has an account, a link is on its way.');
  });

  it('offers a new link when the old one is spent, also to a browser that is signed in', async () => {
    school.signedIn = true;
    refuseAuth('POST reset-password', 'INVALID_TOKEN');
    await visitShell('/auth?tab=reset&token=old');
    await fill({ 'New Password': 'a much better secret' });
    await click('Set New Password');
    expect(screen.getByRole('alert')).toHaveTextContent('This link has expired or was already used.');
    expect(screen.getByRole('link', { name: 'Ask for a new link' })).toHaveAttribute(
      'href',
      '/auth?tab=forgot',
    );
  });
});
