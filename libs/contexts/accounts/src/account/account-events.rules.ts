import type { BillingEvent } from '../price-plan/billing-events.rules';
import type { BrandingSaved } from '../templates/branding.rules';
import type { TemplateSaved } from '../templates/templates.rules';

export interface Profile {
  fullName: string;
  displayName: string | null;
  timeZone: string;
}

export interface Preferences {
  emailNotifications: boolean;
  pushNotifications: boolean;
  weeklyReports: boolean;
  betaFeatures: boolean;
}

/** What a browser gives out so that it can be pushed to. */
export interface PushSubscription {
  endpoint: string;
  p256dh: string;
  auth: string;
}

export type PushEnding = 'by-teacher' | 'signed-out' | 'gone' | 'replaced';

/** The ways in which a teacher hears of hand-ins. */
export const channels = ['mail', 'push'] as const;
export type Channel = (typeof channels)[number];

export interface BundleName {
  channel: Channel;
  /** Counts the channel's bundles, from 0. */
  sequence: number;
}

/** The outcome of a notification to a teacher. `discarded` means by the operator, after a restore. */
export type NotificationOutcome = 'sent' | 'failed' | 'discarded';

/** `dropped` if the bundle was empty by the time that it could be sent. */
export type BundleOutcome = NotificationOutcome | 'dropped';

export interface SavedRubric {
  name: string;
  items: { text: string; points: number }[];
}

export type AccountEvent =
  | BillingEvent
  | { type: 'AccountOpened'; data: { timeZone: string }; text: { fullName: string; email: string } }
  | { type: 'AddressChanged'; data: Record<string, never>; text: { email: string } }
  | { type: 'ProfileUpdated'; data: { timeZone: string }; text: Omit<Profile, 'timeZone'> }
  | { type: 'PreferencesUpdated'; data: Preferences }
  | TemplateSaved
  | BrandingSaved
  | { type: 'CommentSaved'; data: { commentId: string }; text: { text: string } }
  | { type: 'CommentDeleted'; data: { commentId: string } }
  | { type: 'RubricSaved'; data: { rubricId: string }; text: SavedRubric }
  | { type: 'RubricDeleted'; data: { rubricId: string } }
  /** It replaces the previous feed, if there was one. */
  | { type: 'CalendarFeedOpened'; data: { feedId: string } }
  | { type: 'CalendarFeedClosed'; data: Record<string, never> }
  | { type: 'PushSubscribed'; data: { sessionId: string }; text: PushSubscription }
  | { type: 'PushUnsubscribed'; data: { sessionId: string; reason: PushEnding } }
  /** `upTo` has, by instance, the revision of the last hand-in that is in the bundle. */
  | { type: 'HandInsBundled'; data: BundleName & { upTo: Record<string, number> } }
  | { type: 'HandInsAnnounced'; data: BundleName & { outcome: BundleOutcome } }
  /** `week` is the date of the Monday on which it was due. */
  | { type: 'WeekReported'; data: { week: string; outcome: NotificationOutcome } };
