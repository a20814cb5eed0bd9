import { withChanges } from '../changes';
import type { OpenAccount } from './account';
import type { AccountEvent, Channel, Preferences } from './account-events';

export const defaultPreferences: Preferences = {
  emailNotifications: true,
  pushNotifications: false,
  weeklyReports: true,
  betaFeatures: false,
};

/** Since when each kind of notification has been wanted without a break. Nothing from before that is ever sent. */
export type WantedSince = Partial<Record<Channel | 'report', number>>;

export function updatePreferences(account: OpenAccount, changes: Partial<Preferences>): AccountEvent[] {
  const data = withChanges(account.preferences, changes);
  return data ? [{ type: 'PreferencesUpdated', data }] : [];
}

export function wantedSince(
  { preferences, browsers, wantedSince: before }: OpenAccount,
  now: number,
): WantedSince {
  const since = (kind: keyof WantedSince, wanted: boolean): number | undefined =>
    wanted ? (before[kind] ?? now) : undefined;
  return {
    mail: since('mail', preferences.emailNotifications),
    push: since('push', preferences.pushNotifications && browsers.size > 0),
    report: since('report', preferences.weeklyReports),
  };
}
