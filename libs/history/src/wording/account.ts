import { counted } from '@chalkpost/contract';
import type { Wordings } from './phrases';
import type { AccountEvent, BundleOutcome, SubscriptionChange, UsageEvent } from '@chalkpost/domain';

const subscriptionChanges: Record<SubscriptionChange, string> = {
  started: 'The subscription began',
  'plan-changed': 'The subscription moved to another plan',
  canceled: 'The subscription was set to end with its paid period',
  reactivated: 'The subscription was set to renew again',
  'payment-failed': 'A payment for the subscription did not go through',
  paid: 'An open invoice was paid',
  ended: 'The subscription ended',
  updated: 'The subscription was brought up to date',
};

const outcomes: Record<BundleOutcome, string> = {
  sent: 'was sent to the teacher',
  failed: 'did not reach the teacher',
  discarded: 'was discarded after a restore',
  dropped: 'was dropped',
};

export const accountWordings: Wordings<AccountEvent | UsageEvent> = {
  AccountOpened: { label: 'Account opened', words: ({ text }) => `${text.fullName} opened the account` },
  AddressChanged: {
    label: 'Sign-in address changed',
    words: ({ text }) => `The sign-in address became ${text.email}`,
  },
  ProfileUpdated: { label: 'Profile updated', words: () => 'The profile was changed' },
  PreferencesUpdated: { label: 'Preferences updated', words: () => 'The preferences were changed' },
  TemplateSaved: {
    label: 'Mail template saved',
    words: ({ data }) => `The template for ${data.kind} mail was saved`,
  },
  BrandingSaved: { label: 'Branding saved', words: () => 'The colour and logo of mail were saved' },
  CommentSaved: { label: 'Comment saved', words: () => 'A comment was saved for use in feedback' },
  CommentDeleted: { label: 'Comment deleted', words: () => 'A saved comment was deleted' },
  CalendarFeedOpened: {
    label: 'Calendar feed opened',
    words: () => 'The calendar feed was given a new address',
  },
  CalendarFeedClosed: { label: 'Calendar feed closed', words: () => 'The calendar feed was turned off' },
  PushSubscribed: { label: 'Push turned on', words: () => 'Push notifications were turned on in a browser' },
  PushUnsubscribed: {
    label: 'Push turned off',
    words: () => 'Push notifications were turned off in a browser',
  },
  HandInsBundled: {
    label: 'Hand-in notice prepared',
    words: ({ data }) =>
      `Hand-ins to ${counted(Object.keys(data.upTo).length, 'sending')} were gathered for a ${data.channel} notice`,
  },
  HandInsAnnounced: {
    label: 'Hand-in notice sent',
    words: ({ data }) => `A ${data.channel} notice of hand-ins ${outcomes[data.outcome]}`,
  },
  WeekReported: {
    label: 'Weekly report sent',
    words: ({ data }) => `The weekly report of ${data.week} ${outcomes[data.outcome]}`,
  },
  TrialStarted: {
    label: 'Trial started',
    words: ({ data }, say) => `The trial began, to end ${say.time(data.endsAt)}`,
  },
  CustomerCreated: { label: 'Billing set up', words: () => 'The account was registered with Stripe' },
  SubscriptionChanged: {
    label: 'Subscription changed',
    words: ({ data }) => subscriptionChanges[data.change],
  },
  UsageReserved: {
    label: 'Usage reserved',
    words: ({ data }, say) =>
      `Room in the month’s limits was reserved for ${say.title(data.terms.assignmentId)}`,
  },
  UsageCounted: {
    label: 'Usage counted',
    words: ({ data }, say) => `${say.title(data.terms.assignmentId)} was counted towards the month’s limits`,
  },
  UsageReleased: {
    label: 'Usage released',
    words: () => 'A sending stopped counting towards the month’s limits',
  },
};
