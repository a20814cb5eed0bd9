import { oneOf, type EventTable } from '@chalkpost/kernel/rules';
import type { SubscriptionChange } from '../price-plan/billing-events.rules';
import type { AccountEvent, BundleOutcome } from './account-events.rules';

/** The next weekly report may have something new to say. */
type AccountJobName = 'weekly-report';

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

export const accountEvents = {
  AccountOpened: {
    upcasters: [],
    jobs: [],
    label: 'Account opened',
    history: ({ text }) => `${text.fullName} opened the account`,
    activity: null,
  },
  AddressChanged: {
    upcasters: [],
    jobs: [],
    changesPrimaryTables: true,
    label: 'Sign-in address changed',
    history: ({ text }) => `The sign-in address became ${text.email}`,
    activity: null,
  },
  ProfileUpdated: {
    upcasters: [],
    jobs: ['weekly-report'],
    label: 'Profile updated',
    history: () => 'The profile was changed',
    activity: null,
  },
  PreferencesUpdated: {
    upcasters: [],
    jobs: ['weekly-report'],
    label: 'Preferences updated',
    history: () => 'The preferences were changed',
    activity: null,
  },
  TemplateSaved: {
    upcasters: [],
    jobs: [],
    label: 'Mail template saved',
    history: ({ data }) => `The template for ${data.kind} mail was saved`,
    activity: null,
  },
  BrandingSaved: {
    upcasters: [],
    jobs: [],
    label: 'Branding saved',
    history: () => 'The colour and logo of mail were saved',
    activity: null,
  },
  CommentSaved: {
    upcasters: [],
    jobs: [],
    label: 'Comment saved',
    history: () => 'A comment was saved for use in feedback',
    activity: null,
  },
  CommentDeleted: {
    upcasters: [],
    jobs: [],
    label: 'Comment deleted',
    history: () => 'A saved comment was deleted',
    activity: null,
  },
  RubricSaved: {
    upcasters: [],
    jobs: [],
    label: 'Rubric saved',
    history: () => 'A rubric was saved for reuse',
    activity: null,
  },
  RubricDeleted: {
    upcasters: [],
    jobs: [],
    label: 'Rubric deleted',
    history: () => 'A saved rubric was deleted',
    activity: null,
  },
  CalendarFeedOpened: {
    upcasters: [],
    jobs: [],
    label: 'Calendar feed opened',
    history: () => 'The calendar feed was given a new address',
    activity: null,
  },
  CalendarFeedClosed: {
    upcasters: [],
    jobs: [],
    label: 'Calendar feed closed',
    history: () => 'The calendar feed was turned off',
    activity: null,
  },
  PushSubscribed: {
    upcasters: [],
    jobs: [],
    // It holds a browser's keys.
    isWithheld: true,
    label: 'Push turned on',
    history: () => 'Push notifications were turned on in a browser',
    activity: null,
  },
  PushUnsubscribed: {
    upcasters: [],
    jobs: [],
    label: 'Push turned off',
    history: () => 'Push notifications were turned off in a browser',
    activity: null,
  },
  HandInsBundled: {
    upcasters: [],
    jobs: [],
    label: 'Hand-in notification prepared',
    history: ({ data }) => `New hand-ins were collected for a ${data.channel} notification`,
    activity: null,
  },
  HandInsAnnounced: {
    upcasters: [],
    jobs: [],
    label: 'Hand-in notification sent',
    history: ({ data }) => `A ${data.channel} notification of hand-ins ${outcomes[data.outcome]}`,
    activity: null,
  },
  WeekReported: {
    upcasters: [],
    jobs: [],
    label: 'Weekly report sent',
    history: ({ data }) => `The weekly report of ${data.week} ${outcomes[data.outcome]}`,
    activity: null,
  },
  TrialStarted: {
    upcasters: [],
    jobs: [],
    label: 'Trial started',
    history: ({ data }, say) => `The trial began, to end ${say.time(data.endsAt)}`,
    activity: null,
  },
  CustomerCreated: {
    upcasters: [],
    jobs: [],
    label: 'Billing set up',
    history: () => 'The account was registered with Stripe',
    activity: null,
  },
  SubscriptionChanged: {
    upcasters: [],
    jobs: [],
    label: 'Subscription changed',
    history: ({ data }) => subscriptionChanges[data.change],
    activity: oneOf(
      {
        'subscription-started': [
          'system_notification',
          'Subscription started',
          () => 'Your subscription began',
        ],
        'subscription-plan-changed': [
          'system_notification',
          'Plan changed',
          () => 'Your subscription moved to another plan',
        ],
        'subscription-canceled': [
          'system_notification',
          'Subscription cancelled',
          () => 'Your subscription was set to end with its paid period',
        ],
        'subscription-reactivated': [
          'system_notification',
          'Subscription reactivated',
          () => 'Your subscription will renew again',
        ],
        'subscription-payment-failed': [
          'system_notification',
          'Payment failed',
          () => 'A payment for your subscription did not go through',
        ],
        'subscription-paid': ['system_notification', 'Payment received', () => 'Your open invoice was paid'],
        'subscription-ended': [
          'system_notification',
          'Subscription ended',
          () => 'Your subscription ended, and all your data stays',
        ],
      },
      ({ data: { change } }) =>
        change === 'updated' ? undefined : { variant: `subscription-${change}` as const },
    ),
  },
} satisfies EventTable<AccountEvent, AccountJobName>;
