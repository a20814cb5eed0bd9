import { Entitlements } from '@chalkpost/accounts';
import { UsageMeter } from '@chalkpost/homework';
import type { Context } from '@chalkpost/host';
import { withTable } from '@chalkpost/kernel';
import { billingProjection } from './subscriptions/billing-table';
import { PlanEntitlements } from './subscriptions/plan-entitlements';
import { FinishReservation } from './usage/finish-reservation.follow-up';
import { usageEvents } from './usage/usage-event-table.rules';
import { UsageLedger } from './usage/usage-ledger';
import { usageStream } from './usage/usage.rules';

/** Subscriptions, monthly usage and Stripe. Lower contexts reach it through `Entitlements` and `UsageMeter`. */
export const billingContext = {
  streams: [withTable(usageStream, usageEvents)],
  projections: [billingProjection],
  providers: [
    { provide: Entitlements, useClass: PlanEntitlements },
    UsageLedger,
    { provide: UsageMeter, useExisting: UsageLedger },
  ],
  notifier: { followUps: { 'finish-reservation': FinishReservation } },
} satisfies Context;
