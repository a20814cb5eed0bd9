import { formatDate } from '@chalkpost/contract';
import { byOutcome, oneOf, unlessAutomatic, type EventTable } from '@chalkpost/kernel/rules';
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
    kind: 'act',
    history: ({ text }) => `${text.fullName} opened the account`,
    activity: null,
  },
  AddressChanged: {
    upcasters: [],
    jobs: [],
    changesPrimaryTables: true,
    label: 'Sign-in address changed',
    kind: 'act',
    history: ({ text }, say) => `${say.who} changed the sign-in address to ${text.email}`,
    activity: null,
  },
  ProfileUpdated: {
    upcasters: [],
    jobs: ['weekly-report'],
    label: 'Profile updated',
    kind: 'act',
    history: (_, say) => `${say.who} changed their profile`,
    activity: null,
  },
  PreferencesUpdated: {
    upcasters: [],
    jobs: ['weekly-report'],
    label: 'Preferences updated',
    kind: 'act',
    history: (_, say) => `${say.who} changed their preferences`,
    activity: null,
  },
  TemplateSaved: {
    upcasters: [],
    jobs: [],
    label: 'Mail template saved',
    kind: 'act',
    history: ({ data }, say) => `${say.who} saved the template for ${data.kind} mail`,
    activity: null,
  },
  BrandingSaved: {
    upcasters: [],
    jobs: [],
    label: 'Branding saved',
    kind: 'act',
    history: (_, say) => `${say.who} saved the colour and logo of mail`,
    activity: null,
  },
  CommentSaved: {
    upcasters: [],
    jobs: [],
    label: 'Comment saved',
    kind: 'act',
    history: (_, say) => `${say.who} saved a comment for use in feedback`,
    activity: null,
  },
  CommentDeleted: {
    upcasters: [],
    jobs: [],
    label: 'Comment deleted',
    kind: 'act',
    history: (_, say) => `${say.who} deleted a saved comment`,
    activity: null,
  },
  RubricSaved: {
    upcasters: [],
    jobs: [],
    label: 'Rubric saved',
    kind: 'act',
    history: (_, say) => `${say.who} saved a rubric for reuse`,
    activity: null,
  },
  RubricDeleted: {
    upcasters: [],
    jobs: [],
    label: 'Rubric deleted',
    kind: 'act',
    history: (_, say) => `${say.who} deleted a saved rubric`,
    activity: null,
  },
  CalendarFeedOpened: {
    upcasters: [],
    jobs: [],
    label: 'Calendar feed opened',
    kind: 'act',
    history: (_, say) => `${say.who} gave the calendar feed a new address`,
    activity: null,
  },
  CalendarFeedClosed: {
    upcasters: [],
    jobs: [],
    label: 'Calendar feed closed',
    kind: 'act',
    history: (_, say) => `${say.who} turned the calendar feed off`,
    activity: null,
  },
  PushSubscribed: {
    upcasters: [],
    jobs: [],
    // It holds a browser's keys.
    isWithheld: true,
    label: 'Push turned on',
    kind: 'act',
    history: (_, say) => `${say.who} turned push notifications on in a browser`,
    activity: null,
  },
  PushUnsubscribed: {
    upcasters: [],
    jobs: [],
    label: 'Push turned off',
    kind: unlessAutomatic,
    history: (_, say) => `${say.who} turned push notifications off in a browser`,
    activity: null,
  },
  HandInsBundled: {
    upcasters: [],
    jobs: [],
    label: 'Hand-in notification prepared',
    kind: 'bundle-step',
    history: ({ data }) => `New hand-ins were collected for a ${data.channel} notification`,
    activity: null,
  },
  HandInsAnnounced: {
    upcasters: [],
    jobs: [],
    label: 'Hand-in notification sent',
    kind: byOutcome,
    history: ({ data }) => `A ${data.channel} notification of hand-ins ${outcomes[data.outcome]}`,
    activity: null,
  },
  WeekReported: {
    upcasters: [],
    jobs: [],
    label: 'Weekly report sent',
    kind: byOutcome,
    history: ({ data }) => `The weekly report of ${formatDate(data.week)} ${outcomes[data.outcome]}`,
    activity: null,
  },
  TrialStarted: {
    upcasters: [],
    jobs: [],
    label: 'Trial started',
    kind: 'act',
    history: ({ data }, say) => `${say.who} started the trial, to end ${say.time(data.endsAt)}`,
    activity: null,
  },
  CustomerCreated: {
    upcasters: [],
    jobs: [],
    label: 'Billing set up',
    kind: 'other-step',
    history: () => 'The account was registered with Stripe',
    activity: null,
  },
  SubscriptionChanged: {
    upcasters: [],
    jobs: [],
    label: 'Subscription changed',
    kind: ({ data: { change } }) =>
      change === 'payment-failed' ? 'failure' : change === 'updated' ? 'other-step' : 'act',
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
