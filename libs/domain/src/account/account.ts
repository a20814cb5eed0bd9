import { withChanges } from '../changes';
import { Invalid, NotFound } from '../refusals';
import type { StreamKind } from '../stream';
import { isTimeZone } from '../time';

export interface Profile {
  fullName: string;
  displayName: string | null;
  timeZone: string;
}

export type AccountEvent =
  | { type: 'AccountOpened'; data: { timeZone: string }; text: { fullName: string; email: string } }
  | { type: 'ProfileUpdated'; data: { timeZone: string }; text: Omit<Profile, 'timeZone'> };

export interface OpenAccount {
  email: string;
  profile: Profile;
}

export type Account = OpenAccount | undefined;

export const accountStream: StreamKind<Account, AccountEvent> = {
  name: 'account',
  initial: undefined,
  evolve(account, event) {
    switch (event.type) {
      case 'AccountOpened': {
        const { email, fullName } = event.text;
        return { email, profile: { fullName, displayName: null, ...event.data } };
      }
      case 'ProfileUpdated':
        return { ...openedAccount(account), profile: { ...event.text, ...event.data } };
    }
  },
};

export function openAccount(
  account: Account,
  { fullName, email, timeZone }: { fullName: string; email: string; timeZone: string },
): AccountEvent[] {
  if (account) return [];
  // The zone is the browser's guess, and a bad guess must not keep the teacher out.
  const data = { timeZone: isTimeZone(timeZone) ? timeZone : 'UTC' };
  return [{ type: 'AccountOpened', data, text: { fullName, email } }];
}

export function updateProfile(account: Account, changes: Partial<Profile>): AccountEvent[] {
  const profile = withChanges(openedAccount(account).profile, changes);
  if (!profile) return [];
  const { timeZone, ...text } = profile;
  if (!isTimeZone(timeZone)) throw new Invalid('timeZone must be an IANA time zone such as Europe/Helsinki');
  return [{ type: 'ProfileUpdated', data: { timeZone }, text }];
}

export function openedAccount(account: Account): OpenAccount {
  if (!account) throw new NotFound('Account');
  return account;
}

export function senderName({ profile }: OpenAccount): string {
  return profile.displayName ?? profile.fullName;
}
