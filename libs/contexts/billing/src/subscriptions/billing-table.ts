import { neverBilled, subscriptionIn, type AccountEvent, type BillingState } from '@chalkpost/accounts';
import type { Projection, Table } from '@chalkpost/projections';

const states: Table<BillingState & { teacher: string }> = { name: 'billing_states', key: ['teacher'] };

export const billingProjection: Projection<AccountEvent> = {
  statements: [
    `create table billing_states (teacher uuid primary key, trial_ends_at text, customer_id text, subscription jsonb)`,
  ],

  project(event, rows) {
    const { teacher } = event;
    switch (event.type) {
      case 'AccountOpened':
        return rows.put(states, { teacher, ...neverBilled });
      case 'TrialStarted':
        return rows.update(states, { teacher, trialEndsAt: event.data.endsAt });
      case 'CustomerCreated':
        return rows.update(states, { teacher, ...event.data });
      case 'SubscriptionChanged':
        return rows.update(states, { teacher, subscription: subscriptionIn(event) });
    }
  },
};
