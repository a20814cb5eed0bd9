import { ApiError, reach } from '@chalkpost/api-client';

const callbackURL = '/auth?confirmed=1';

const explanations: Record<string, string> = {
  EMAIL_NOT_VERIFIED: 'Please confirm your email first. We have sent you a new link.',
  INVALID_TOKEN: 'This link has expired or was already used. Please ask for a new one.',
};

export interface Credentials {
  email: string;
  password: string;
}

export function signUp(account: Credentials & { name: string }): Promise<void> {
  const { timeZone } = Intl.DateTimeFormat().resolvedOptions();
  return post('sign-up/email', { ...account, name: account.name.trim(), timeZone, callbackURL });
}

export function signIn(credentials: Credentials): Promise<void> {
  return post('sign-in/email', { ...credentials, callbackURL });
}

export function signOut(): Promise<void> {
  return post('sign-out', {});
}

export function requestPasswordReset(email: string): Promise<void> {
  return post('request-password-reset', { email, redirectTo: '/auth?tab=reset' });
}

export function resetPassword(token: string, newPassword: string): Promise<void> {
  return post('reset-password', { token, newPassword });
}

async function post(path: string, body: object) {
  const response = await reach(`/api/auth/${path}`, {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify(body),
  });
  if (response.ok) return;
  const refusal = (await response.json().catch(() => ({}))) as Record<string, string | undefined>;
  const detail = explanations[refusal.code ?? ''] ?? refusal.message ?? refusal.detail;
  throw new ApiError(response.status, { code: refusal.code, detail });
}
