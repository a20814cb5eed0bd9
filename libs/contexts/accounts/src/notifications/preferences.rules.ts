import { withChanges } from '@chalkpost/rules';
import type { AccountEvent, Preferences } from '../account/account-events.rules';
import type { OpenAccount, WantedSince } from '../account/account-state.rules';

export const defaultPreferences: Preferences = {
  emailNotifications: true,
  pushNotifications: false,
  weeklyReports: true,
  betaFeatures: false,
};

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
