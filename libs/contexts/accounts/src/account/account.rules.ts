import { Invalid, isTimeZone, NotFound, withChanges, type Recorded, type StreamKind } from '@chalkpost/rules';
import { Map, OrderedMap } from 'immutable';
import { afterBundling, noBundles } from '../notifications/bundles.rules';
import { defaultPreferences, wantedSince } from '../notifications/preferences.rules';
import { evolveBilling, neverBilled } from '../price-plan/billing-state.rules';
import { afterBrandingSaved, noBranding } from '../templates/branding.rules';
import { afterTemplateSaved, noTemplates } from '../templates/templates.rules';
import type { AccountEvent, Profile } from './account-events.rules';
import type { Account, OpenAccount } from './account-state.rules';

export const accountStream: StreamKind<Account, AccountEvent> = {
  name: 'account',
  initial: undefined,
  evolve(before, event) {
    const account =
      event.type === 'AccountOpened'
        ? newAccount(event.text, event.data.timeZone)
        : { ...openedAccount(before), ...changedBy(openedAccount(before), event) };
    return { ...account, wantedSince: wantedSince(account, Date.parse(event.occurredAt)) };
  },
};

function newAccount({ email, fullName }: { email: string; fullName: string }, timeZone: string): OpenAccount {
  return {
    email,
    profile: { fullName, displayName: null, timeZone },
    billing: neverBilled,
    preferences: defaultPreferences,
    wantedSince: {},
    templates: noTemplates,
    branding: noBranding,
    comments: Map(),
    rubrics: Map(),
    browsers: OrderedMap(),
    bundles: { mail: noBundles, push: noBundles },
  };
}

function changedBy(
  { billing, templates, branding, comments, rubrics, browsers, bundles }: OpenAccount,
  event: Recorded<Exclude<AccountEvent, { type: 'AccountOpened' }>>,
): Partial<OpenAccount> {
  switch (event.type) {
    case 'AddressChanged':
      return { email: event.text.email };
    case 'ProfileUpdated':
      return { profile: { ...event.text, ...event.data } };
    case 'TrialStarted':
    case 'CustomerCreated':
    case 'SubscriptionChanged':
      return { billing: evolveBilling(billing, event) };
    case 'PreferencesUpdated':
      return { preferences: event.data };
    case 'TemplateSaved':
      return { templates: afterTemplateSaved(templates, event) };
    case 'BrandingSaved':
      return { branding: afterBrandingSaved(branding, event) };
    case 'CommentSaved':
      return { comments: comments.set(event.data.commentId, event.text.text) };
    case 'CommentDeleted':
      return { comments: comments.delete(event.data.commentId) };
    case 'RubricSaved':
      return { rubrics: rubrics.set(event.data.rubricId, event.text) };
    case 'RubricDeleted':
      return { rubrics: rubrics.delete(event.data.rubricId) };
    case 'CalendarFeedOpened':
      return { calendarFeedId: event.data.feedId };
    case 'CalendarFeedClosed':
      return { calendarFeedId: undefined };
    case 'PushSubscribed':
      return { browsers: browsers.set(event.data.sessionId, event.text) };
    case 'PushUnsubscribed':
      return { browsers: browsers.delete(event.data.sessionId) };
    case 'HandInsBundled':
    case 'HandInsAnnounced': {
      const { channel } = event.data;
      return { bundles: { ...bundles, [channel]: afterBundling(bundles[channel], event) } };
    }
    case 'WeekReported':
      return { lastWeekReported: event.data.week };
  }
}

export function openAccount(
  account: Account,
  { fullName, email, timeZone }: { fullName: string; email: string; timeZone: string },
): AccountEvent[] {
  if (account) return [];
  // The zone is the browser's guess, and a bad guess must not keep the teacher out.
  const data = { timeZone: isTimeZone(timeZone) ? timeZone : 'UTC' };
  return [{ type: 'AccountOpened', data, text: { fullName, email } }];
}

export function changeAddress(account: Account, email: string): AccountEvent[] {
  if (openedAccount(account).email === email) return [];
  return [{ type: 'AddressChanged', data: {}, text: { email } }];
}

export function updateProfile(account: Account, changes: Partial<Profile>): AccountEvent[] {
  const profile = withChanges(openedAccount(account).profile, changes);
  if (!profile) return [];
  const { timeZone, ...text } = profile;
  if (changes.timeZone !== undefined && !isTimeZone(timeZone))
    throw new Invalid('timeZone must be an IANA time zone such as Europe/Helsinki');
  return [{ type: 'ProfileUpdated', data: { timeZone }, text }];
}

export function openedAccount(account: Account): OpenAccount {
  if (!account) throw new NotFound('Account');
  return account;
}

export function senderName({ profile }: OpenAccount): string {
  return profile.displayName ?? profile.fullName;
}
