import {
  address,
  button,
  click,
  dialog,
  expectNotice,
  field,
  fill,
  fromNow,
  region,
  school,
  screen,
  sent,
  settled,
  textsOf,
  user,
} from '@chalkpost/web-testing';
import { answerAuth, refuseAuth, visitShell } from '../app.test-kit';

const page = '/account/security';
const password = 'correct horse battery';
const rowsOf = (name) => textsOf('listitem', screen.getByRole('list', { name }));
const credentials = { email: 'hannah@example.org', hasPassword: true, requestedEmail: null };

it('leaves the other sections usable when one fails', async () => {
  refuseAuth('GET devices', 'TOO_FAST');
  await visitShell(page);
  expect(screen.getByRole('alert')).toHaveTextContent('Failed to load your devices');
  expect(button('Change Password')).toBeEnabled();
  expect(screen.queryByText(/Text message|Linked identities/)).toBeNull();
});

describe('the password', () => {
  it('changes only by the current one', async () => {
    refuseAuth('POST change-password', 'INVALID_PASSWORD', 'That is not your password');
    await visitShell(page);
    await click('Change Password');
    await fill({ 'New Password': 'a much better secret' });
    await click('Save Password');
    expect(textsOf('alert')).toEqual(['Password is required']);
    await fill({ 'Current Password': 'a guess' });
    await click('Save Password');
    expect(textsOf('alert')).toEqual(['That is not your password']);
    expect(sent('POST /api/auth/change-password')).toEqual([
      { currentPassword: 'a guess', newPassword: 'a much better secret' },
    ]);
  });

  it('is set after a fresh sign-in by a teacher who has none', async () => {
    answerAuth('GET credentials', { ...credentials, hasPassword: false });
    refuseAuth('POST change-password', 'SIGN_IN_AGAIN');
    await visitShell(page);
    await click('Set Password');
    expect(screen.queryByLabelText('Current Password')).toBeNull();
    await click('Save Password');
    expect(button('Sign In Again')).toBeEnabled();
  });
});

describe('a new address', () => {
  it('promises no mail while none can be sent', async () => {
    school.installation.mailIsStopped = true;
    answerAuth('POST change-email');
    await visitShell(page);
    await click('Change Email');
    await fill({ 'New Email': 'new@example.org', 'Your Password': password });
    await click('Send Confirmation');
    await expectNotice('Mail Cannot Be Sent');
  });

  it('is confirmed by a click, and not by opening its link', async () => {
    answerAuth('GET credentials', { ...credentials, requestedEmail: 'new@example.org' });
    answerAuth('POST change-email/confirm');
    await visitShell(`${page}?address=secret`);
    expect(sent('POST /api/auth/change-email/confirm')).toEqual([]);
    await click('Use This Email');
    expect(sent('POST /api/auth/change-email/confirm')).toEqual([{ token: 'secret' }]);
    expect(address()).toBe(page);
  });
});

describe('two-step sign-in', () => {
  const on = { totp: true, phoneEnding: null, smsAvailable: false, backupCodesLeft: 9, hasPassword: true };

  it('counts the backup codes, and warns before the last factor is turned off', async () => {
    answerAuth('GET second-factor/status', on);
    await visitShell(page);
    expect(rowsOf('Second factors')[1]).toContain('9 codes left');
    await click('Turn Off Authenticator App');
    expect(await dialog()).toHaveTextContent('You will sign in without a code');
  });

  it('says when text messages are no longer sent', async () => {
    answerAuth('GET second-factor/status', { ...on, phoneEnding: '123' });
    await visitShell(page);
    expect(rowsOf('Second factors')[1]).toContain('This installation no longer sends text messages');
    await click('Turn Off Text Messages');
    expect(await dialog()).toHaveTextContent('Your other way of getting a code stays on.');
  });
});

it('offers no unlinking of the only way in', async () => {
  school.installation.sso = 'Hillside ID';
  answerAuth('GET sso/identities', {
    items: [{ id: 'one', label: 'hw@hillside.example', works: true }],
    hasPassword: false,
  });
  await visitShell(page);
  expect(rowsOf('Linked identities')[0]).toContain('It is your only way in');
  expect(textsOf('button', region('Linked identities'))).toEqual(['Link Identity']);
});

describe('API keys', () => {
  async function openAdvanced() {
    await visitShell(page);
    expect(sent('GET /api/auth/api-key/list')).toEqual([]);
    await user.click(screen.getByText('Advanced'));
    await screen.findByRole('region', { name: 'API keys' });
    await settled();
  }

  it('need a name, and the password long after the sign-in', async () => {
    refuseAuth('POST api-key/create', 'SIGN_IN_AGAIN');
    await openAdvanced();
    expect(screen.getByText('No API keys')).toBeVisible();
    await click('New Key');
    await click('Create Key');
    expect(textsOf('alert')).toEqual(['Name is required']);
    await fill({ Name: ' Register ', Access: 'Read only', Expires: 'Never' });
    await click('Create Key');

    answerAuth('POST api-key/create', { key: 'the-secret' });
    await fill({ 'Your Password': password });
    await click('Create Key');
    expect(sent('POST /api/auth/api-key/create').at(-1)).toEqual({
      name: 'Register',
      scopes: ['read'],
      expiresIn: null,
      password,
    });
    expect(field('API Key')).toHaveValue('the-secret');
    await click('Done');
    expect(document.body.innerHTML).not.toContain('the-secret');
  });

  it('are listed newest first, with their access, use and end', async () => {
    const key = {
      start: 'cp_1',
      scopes: ['read'],
      createdAt: fromNow(-9),
      expiresAt: fromNow(-1),
      lastRequest: null,
    };
    const newer = {
      scopes: ['read', 'write'],
      createdAt: fromNow(-2),
      expiresAt: null,
      lastRequest: fromNow(-1),
    };
    answerAuth('GET api-key/list', {
      apiKeys: [
        { ...key, id: 'old', name: 'Old' },
        { ...key, ...newer, id: 'new', name: 'Register <sync>' },
      ],
    });
    await openAdvanced();
    expect(rowsOf('API keys')).toEqual([
      expect.stringMatching(/^Register <sync>.*Read and write · Last used: .* · Never expires/),
      expect.stringMatching(/^Old.*Read only · Never used · Expired 28 Feb 2027/),
    ]);
  });
});
