import type { SignUpSettings } from '@chalkpost/config';
import { isLongerThan, limits } from '@chalkpost/contract';
import type { BetterAuthPlugin, User } from 'better-auth';
import { createAuthMiddleware } from 'better-auth/api';
import { refusal } from '../refusals';

export function signUpRules(signUp: SignUpSettings): BetterAuthPlugin {
  // This comes before the address is looked up, so a refusal is the same for one that has an account.
  const handler = createAuthMiddleware(({ body }) => Promise.resolve(admit(signUp, checkedAddress(body))));
  // Every way of making a user passes here, single sign-on included.
  const before = ({ email }: User): Promise<void> => Promise.resolve(admit(signUp, email));
  return {
    id: 'sign-up-rules',
    init: () => ({ options: { databaseHooks: { user: { create: { before } } } } }),
    hooks: { before: [{ matcher: ({ path }) => path === '/sign-up/email', handler }] },
  };
}

export function refuseOtherDomains({ domains }: SignUpSettings, email: string): void {
  if (domains.length === 0 || domains.includes(email.toLowerCase().split('@').at(-1) ?? '')) return;
  const allowed = new Intl.ListFormat('en', { type: 'disjunction' }).format(domains);
  throw refusal('FORBIDDEN', 'DOMAIN_NOT_ALLOWED', `Use an address at ${allowed}`);
}

function admit(signUp: SignUpSettings, email: string): void {
  if (!signUp.open && !signUp.byInvitation) throw refusal('FORBIDDEN', 'SIGN_UP_CLOSED', 'Sign-up is closed');
  refuseOtherDomains(signUp, email);
}

function checkedAddress(body: unknown): string {
  const { name, email, timeZone } = (body ?? {}) as Record<string, unknown>;
  if (typeof name !== 'string' || name.trim() === '') refuse('Full name is required');
  if (isLongerThan(name.trim(), limits.name)) refuse(`Name cannot exceed ${limits.name} characters`);
  if (typeof email !== 'string' || email.length > limits.address)
    refuse('Please enter a valid email address');
  if (timeZone !== undefined && (typeof timeZone !== 'string' || timeZone.length > limits.name)) {
    refuse('timeZone must be an IANA time zone such as Europe/Helsinki');
  }
  return email;
}

function refuse(message: string): never {
  throw refusal('BAD_REQUEST', 'INVALID_SIGN_UP', message);
}
