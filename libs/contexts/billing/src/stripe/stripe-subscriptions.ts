import type { Subscription } from '@chalkpost/accounts';
import { toIso } from '@chalkpost/rules';
import { log } from '@chalkpost/runtime';
import type Stripe from 'stripe';
import { unless } from './connect';
import { planIdOf } from './prices';

/** A subscription to one of our plans. The Stripe account may sell other things too. */
export interface StripeSubscription {
  subscription: Subscription;
  raw: Stripe.Subscription;
  item: Stripe.SubscriptionItem;
}

export function recognise(raw: Stripe.Subscription): StripeSubscription | undefined {
  const item = raw.items.data.find(({ price }) => planIdOf(price));
  const planId = item && planIdOf(item.price);
  if (!planId) return undefined;
  // A cancellation in the portal sets only `cancel_at`, and one by the API may set only the flag.
  const cancelAt = raw.cancel_at ?? (raw.cancel_at_period_end ? item.current_period_end : null);
  const pending = raw.pending_update?.subscription_items?.[0];
  const subscription: Subscription = {
    subscriptionId: raw.id,
    planId,
    priceCents: item.price.unit_amount ?? 0,
    status: statusOf(raw),
    currentPeriodEnd: toIso(item.current_period_end * 1000),
    cancelAt: cancelAt === null ? null : toIso(cancelAt * 1000),
    pendingPlanId: (pending && planIdOf(pending.price)) ?? null,
  };
  return { subscription, raw, item };
}

function statusOf({ status }: Stripe.Subscription): Subscription['status'] {
  if (status === 'active' || status === 'trialing') return 'active';
  if (status === 'canceled' || status === 'incomplete_expired') return 'canceled';
  return status === 'past_due' ? 'past_due' : 'unpaid';
}

export function idOf(reference: string | { id: string }): string {
  return typeof reference === 'string' ? reference : reference.id;
}

/** Those that have not ended, oldest first. A customer that has been deleted has none. */
export async function listUnended(stripe: Stripe, customer: string): Promise<StripeSubscription[]> {
  const listed = await unless('resource_missing', stripe.subscriptions.list({ customer, limit: 100 }));
  return (listed?.data ?? [])
    .flatMap((raw) => recognise(raw) ?? [])
    .filter(({ subscription }) => subscription.status !== 'canceled')
    .reverse();
}

/**
 * The customer's one subscription. If two checkouts were both paid, the later is refunded and canceled.
 * Every process sees the same order and so keeps the same one. The refund comes first, since a
 * subscription that has been canceled would not be checked again after a crash.
 */
export async function keepOne(stripe: Stripe, customer: string): Promise<StripeSubscription | undefined> {
  const [kept, ...surplus] = await listUnended(stripe, customer);
  for (const { raw } of surplus) {
    if (raw.latest_invoice) await refund(stripe, idOf(raw.latest_invoice), 'duplicate');
    await stripe.subscriptions.cancel(raw.id);
    log.warn({ subscription: raw.id }, 'A second subscription of one teacher was refunded and canceled');
  }
  return kept;
}

export async function refund(
  stripe: Stripe,
  invoice: string,
  reason: Stripe.RefundCreateParams.Reason,
): Promise<void> {
  for await (const { status, payment } of stripe.invoicePayments.list({ invoice })) {
    if (status !== 'paid' || !payment.payment_intent) continue;
    await unless(
      'charge_already_refunded',
      stripe.refunds.create({ payment_intent: idOf(payment.payment_intent), reason }),
    );
  }
}
