import { neverBilled, subscriptionIn, type BillingState } from '@chalkpost/domain';
import type { ReadModel, Table } from '../projection/read-model';

const states: Table<BillingState & { teacher: string }> = { name: 'billing_states', key: ['teacher'] };

export const billingModel: ReadModel = {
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
