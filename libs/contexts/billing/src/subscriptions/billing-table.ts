import { neverBilled, subscriptionIn, type AccountEvent, type BillingState } from '@chalkpost/accounts';
import { column, defineTable, type Projection } from '@chalkpost/projections';

export const billingStateTable = defineTable(
  'billingStates',
  {
    teacher: column.uuid,
    trialEndsAt: column.text.orNull(),
    customerId: column.text.orNull(),
    subscription: column.jsonb.of<NonNullable<BillingState['subscription']>>().orNull(),
  },
  { key: ['teacher'] },
);

export const billingProjection: Projection<AccountEvent> = {
  statements: [billingStateTable.create],

  project(event, rows) {
    const { teacher } = event;
    switch (event.type) {
      case 'AccountOpened':
        return rows.put(billingStateTable, { teacher, ...neverBilled });
      case 'TrialStarted':
        return rows.update(billingStateTable, { teacher, trialEndsAt: event.data.endsAt });
      case 'CustomerCreated':
        return rows.update(billingStateTable, { teacher, ...event.data });
      case 'SubscriptionChanged':
        return rows.update(billingStateTable, { teacher, subscription: subscriptionIn(event) });
    }
  },
};
