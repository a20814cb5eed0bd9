import { counted, type Wordings } from './phrases';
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
  dropped: 'was dropped',
};

export const accountWordings: Wordings<AccountEvent | UsageEvent> = {
  AccountOpened: ['Account opened', ({ text }) => `${text.fullName} opened the account`],
  AddressChanged: ['Sign-in address changed', ({ text }) => `The sign-in address became ${text.email}`],
  ProfileUpdated: ['Profile updated', () => 'The profile was changed'],
  PreferencesUpdated: ['Preferences updated', () => 'The preferences were changed'],
  TemplateSaved: ['Mail template saved', ({ data }) => `The template for ${data.kind} mail was saved`],
  BrandingSaved: ['Branding saved', () => 'The colour and logo of mail were saved'],
  CommentSaved: ['Comment saved', () => 'A comment was saved for use in feedback'],
  CommentDeleted: ['Comment deleted', () => 'A saved comment was deleted'],
  CalendarFeedOpened: ['Calendar feed opened', () => 'The calendar feed was given a new address'],
  CalendarFeedClosed: ['Calendar feed closed', () => 'The calendar feed was turned off'],
  PushSubscribed: ['Push turned on', () => 'Push notifications were turned on in a browser'],
  PushUnsubscribed: ['Push turned off', () => 'Push notifications were turned off in a browser'],
  HandInsBundled: [
    'Hand-in notice prepared',
    ({ data }) =>
      `Hand-ins to ${counted(Object.keys(data.upTo).length, 'sending')} were gathered for a ${data.channel} notice`,
  ],
  HandInsAnnounced: [
    'Hand-in notice sent',
    ({ data }) => `A ${data.channel} notice of hand-ins ${outcomes[data.outcome]}`,
  ],
  WeekReported: [
    'Weekly report sent',
    ({ data }) => `The weekly report of ${data.week} ${outcomes[data.outcome]}`,
  ],
  TrialStarted: ['Trial started', ({ data }, say) => `The trial began, to end ${say.time(data.endsAt)}`],
  CustomerCreated: ['Billing set up', () => 'The account was registered with Stripe'],
  SubscriptionChanged: ['Subscription changed', ({ data }) => subscriptionChanges[data.change]],
  UsageReserved: [
    'Usage reserved',
    ({ data }, say) => `Room in the month’s limits was reserved for ${say.title(data.terms.assignmentId)}`,
  ],
  UsageCounted: [
    'Usage counted',
    ({ data }, say) => `${say.title(data.terms.assignmentId)} was counted towards the month’s limits`,
  ],
  UsageReleased: ['Usage released', () => 'A sending stopped counting towards the month’s limits'],
};
