import { given } from '@chalkpost/rules/test-kit';
import { accountStream, changeAddress, openAccount, senderName, updateProfile } from './account.rules';

const ada = { fullName: 'Ada Byron', email: 'ada@school.example', timeZone: 'Europe/London' };
const opened = openAccount(undefined, ada);
const account = given(accountStream, opened);

it('opens an account once', () => {
  expect(account.profile).toEqual({ fullName: 'Ada Byron', displayName: null, timeZone: 'Europe/London' });
  expect(openAccount(account, ada)).toEqual([]);
});

it('falls back on UTC when the browser names no real zone', () => {
  expect(openAccount(undefined, { ...ada, timeZone: 'Etc/Unknown' })[0].data).toEqual({ timeZone: 'UTC' });
});

it('records a new address once', () => {
  const moved = given(accountStream, opened, changeAddress(account, 'ada@college.example'));
  expect([moved.email, changeAddress(moved, 'ada@college.example')]).toEqual(['ada@college.example', []]);
});

it('sends under the display name, or else the full name', () => {
  expect(senderName(account)).toBe('Ada Byron');
  expect(senderName(given(accountStream, opened, updateProfile(account, { displayName: 'Ms Byron' })))).toBe(
    'Ms Byron',
  );
});

it('records nothing when a profile is saved unchanged', () => {
  expect(updateProfile(account, { fullName: 'Ada Byron', timeZone: undefined })).toEqual([]);
});

it('refuses a zone that does not exist', () => {
  expect(() => updateProfile(account, { timeZone: 'Mars/Olympus' })).toThrow(/IANA time zone/);
});
