import { callAuth } from './call-auth';

const callbackURL = '/auth?confirmed=1';

export interface Credentials {
  email: string;
  password: string;
}

export function signUp(account: Credentials & { name: string }): Promise<void> {
  const { timeZone } = Intl.DateTimeFormat().resolvedOptions();
  return callAuth('sign-up/email', { ...account, name: account.name.trim(), timeZone, callbackURL });
}

export function signIn(credentials: Credentials): Promise<void> {
  return callAuth('sign-in/email', { ...credentials, callbackURL });
}

export function signOut(): Promise<void> {
  return callAuth('sign-out', {});
}

export function requestPasswordReset(email: string): Promise<void> {
  return callAuth('request-password-reset', { email, redirectTo: '/auth?tab=reset' });
}

export function resetPassword(token: string, newPassword: string): Promise<void> {
  return callAuth('reset-password', { token, newPassword });
}
