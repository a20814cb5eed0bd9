import { Map } from 'immutable';
import { withChanges } from '../changes';
import { Invalid, NotFound } from '../refusals';
import type { StreamKind } from '../stream';
import { isTimeZone } from '../time';
import type { AccountEvent } from './account-events';

export interface Profile {
  fullName: string;
  displayName: string | null;
  timeZone: string;
}

export interface OpenAccount {
  email: string;
  profile: Profile;
  /** Texts by id. */
  comments: Map<string, string>;
}

export type Account = OpenAccount | undefined;

export const accountStream: StreamKind<Account, AccountEvent> = {
  name: 'account',
  initial: undefined,
  evolve(account, event) {
    switch (event.type) {
      case 'AccountOpened': {
        const { email, fullName } = event.text;
        return { email, profile: { fullName, displayName: null, ...event.data }, comments: Map() };
      }
      case 'ProfileUpdated':
        return { ...openedAccount(account), profile: { ...event.text, ...event.data } };
      case 'CommentSaved': {
        const open = openedAccount(account);
        return { ...open, comments: open.comments.set(event.data.commentId, event.text.text) };
      }
      case 'CommentDeleted': {
        const open = openedAccount(account);
        return { ...open, comments: open.comments.delete(event.data.commentId) };
      }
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
