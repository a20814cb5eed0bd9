import { PASSWORD, until, Visitor } from '@chalkpost/testing';
import { URI } from 'otpauth';

export function factor(visitor, path, body) {
  return visitor.call(body ? 'POST' : 'GET', `/api/auth/second-factor/${path}`, body);
}

export async function isSignedIn(visitor) {
  return (await visitor.call('GET', '/profile')).status === 200;
}

export function later({ clock }, minutes) {
  clock.set(clock.now() + minutes * 60_000);
}

/** Answers with the backup codes, and with the app's next code that has not been used. */
export async function addAuthenticator(chalkpost, teacher) {
  const { uri } = (await factor(teacher, 'set-up', { method: 'totp', password: PASSWORD })).body;
  const nextCode = () => {
    later(chalkpost, 0.5);
    return URI.parse(uri).generate({ timestamp: chalkpost.clock.now() });
  };
  const { body } = await factor(teacher, 'turn-on', { code: nextCode() });
  return { nextCode, backupCodes: body.backupCodes };
}

/** A new browser that has given the right password, and been asked for a code. */
export async function firstStep({ url, email }, password = PASSWORD) {
  const visitor = new Visitor(url);
  const answer = await visitor.call('POST', '/api/auth/sign-in/email', { email, password });
  expect(answer).toMatchObject({ status: 403, body: { code: 'SECOND_FACTOR_REQUIRED' } });
  expect(visitor.cookie).not.toContain('session_token');
  return visitor;
}

export async function resetPassword({ url, mail }, email, newPassword) {
  const visitor = new Visitor(url);
  const resets = () => mail.to(email).filter(({ subject }) => subject.startsWith('Reset'));
  const earlier = resets().length;
  await visitor.ok('POST', '/api/auth/request-password-reset', { email, redirectTo: '/auth' });
  const opened = await visitor.call('GET', (await until('the link has come', () => resets()[earlier])).link);
  const token = new URL(opened.headers.get('location'), url).searchParams.get('token');
  await visitor.ok('POST', '/api/auth/reset-password', { token, newPassword });
  return visitor;
}
