import type Stripe from 'stripe';
import type { Account } from './account';
import { ApiError, required } from './api-error';
import { metadataOf, type Sent } from './form';
import { bill, charge } from './invoices';
import { dropPendingUpdate, end } from './lifecycle';
import type { List, Subscription } from './objects';

type Update = Sent<Stripe.SubscriptionUpdateParams>;

const PENDING_UPDATE_LASTS = 23 * 60 * 60;

export function listSubscriptions(
  account: Account,
  sent: Sent<Stripe.SubscriptionListParams>,
): List<Subscription> {
  if (sent.customer) account.customers.find(sent.customer, 'customer');
  return account.subscriptions.page(
    sent,
    ({ customer, status }) =>
      (!sent.customer || sent.customer === customer) &&
      (sent.status ? ['all', status].includes(sent.status) : status !== 'canceled'),
  );
}

export function cancelSubscription(account: Account, _sent: object, id: string): Subscription {
  const subscription = account.subscriptions.find(id);
  if (subscription.status === 'canceled')
    throw new ApiError(`No such subscription: '${id}'`, { code: 'resource_missing', param: 'id' }, 404);
  end(account, subscription);
  return subscription;
}

export function updateSubscription(account: Account, sent: Update, id: string): Subscription {
  const subscription = account.subscriptions.find(id);
  if (subscription.status === 'canceled')
    throw new ApiError('A canceled subscription can only update its cancellation_details and metadata.');
  if (sent.cancel_at !== undefined && sent.cancel_at_period_end !== undefined)
    throw new ApiError('You may only specify one of these parameters: cancel_at, cancel_at_period_end.');
  if (sent.items) changePrice(account, subscription, sent);
  changeCancellation(account, subscription, sent);
  subscription.metadata = metadataOf(sent.metadata, subscription.metadata);
  account.announce('customer.subscription.updated', subscription);
  return subscription;
}

function changePrice(account: Account, subscription: Subscription, sent: Update): void {
  const [item] = subscription.items.data;
  const [change, ...more] = sent.items ?? [];
  // Without the item's id Stripe would add a second item, and charge for both.
  if (change?.id !== item.id || more.length > 0)
    throw new ApiError('The stand-in only changes the one existing item, named by its id.', {
      param: 'items',
    });
  const price = account.prices.find(required(change.price, 'items[0][price]'), 'items[0][price]');
  dropPendingUpdate(account, subscription);

  if (sent.proration_behavior === 'always_invoice') {
    const { current_period_start: from, current_period_end: to } = item;
    const unused = Math.min(1, Math.max(0, (to - account.now()) / (to - from)));
    const difference = (price.unit_amount ?? 0) - (item.price.unit_amount ?? 0);
    const paid = charge(account, bill(account, subscription, difference * unused, 'subscription_update'));
    if (!paid && sent.payment_behavior === 'pending_if_incomplete') {
      const expires_at = account.now() + PENDING_UPDATE_LASTS;
      subscription.pending_update = { expires_at, subscription_items: [{ ...item, price }] };
      return;
    }
    if (!paid) subscription.status = 'past_due';
  }
  item.price = price;
}

function changeCancellation(account: Account, subscription: Subscription, sent: Update): void {
  const cancelAt = (at: number | null): void => {
    subscription.cancel_at = at;
    subscription.cancel_at_period_end = sent.cancel_at_period_end === 'true';
    subscription.canceled_at = at === null ? null : account.now();
  };
  const periodEnd = subscription.items.data[0].current_period_end;
  if (sent.cancel_at_period_end === 'true') cancelAt(periodEnd);
  // Clearing a flag that was never set does not undo the portal's `cancel_at`.
  else if (sent.cancel_at_period_end === 'false' && subscription.cancel_at_period_end) cancelAt(null);
  else if (sent.cancel_at === '') cancelAt(null);
  else if (sent.cancel_at) cancelAt(Number(sent.cancel_at) || periodEnd);
}
