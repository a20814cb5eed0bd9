import type Stripe from 'stripe';
import type { Account } from './account';
import { bill, charge, markPaid } from './invoices';
import type { Invoice, Price, Subscription } from './objects';

export function subscribe(
  account: Account,
  customer: string,
  price: Price,
  metadata: Stripe.Metadata,
): Subscription {
  const fresh = account.fresh('sub', 'subscription');
  const item = {
    ...account.fresh('si', 'subscription_item'),
    subscription: fresh.id,
    price,
    quantity: 1,
    current_period_start: fresh.created,
    current_period_end: monthAfter(fresh.created),
  };
  const subscription = account.subscriptions.add({
    ...fresh,
    customer,
    status: 'active',
    cancel_at: null,
    cancel_at_period_end: false,
    canceled_at: null,
    ended_at: null,
    latest_invoice: null,
    pending_update: null,
    metadata,
    items: { object: 'list', data: [item], has_more: false, url: '' },
  });
  const invoice = bill(account, subscription, price.unit_amount ?? 0, 'subscription_create');
  account.announce('customer.subscription.created', subscription);
  markPaid(account, invoice);
  return subscription;
}

/** As at Stripe, the next period begins whether or not its invoice is paid. */
export function endPeriod(account: Account, subscription: Subscription): void {
  if (subscription.status === 'canceled') throw new Error(`${subscription.id} has already ended`);
  if (subscription.cancel_at !== null) return end(account, subscription, subscription.cancel_at);
  const [item] = subscription.items.data;
  item.current_period_start = item.current_period_end;
  item.current_period_end = monthAfter(item.current_period_end);
  dropPendingUpdate(account, subscription);
  const invoice = bill(account, subscription, item.price.unit_amount ?? 0, 'subscription_cycle');
  if (subscription.status !== 'unpaid')
    subscription.status = charge(account, invoice) ? 'active' : 'past_due';
  account.announce('customer.subscription.updated', subscription);
}

export function end(account: Account, subscription: Subscription, at = account.now()): void {
  dropPendingUpdate(account, subscription);
  subscription.status = 'canceled';
  subscription.canceled_at ??= at;
  subscription.ended_at = at;
  account.announce('customer.subscription.deleted', subscription);
}

/** What Stripe does after its last retry of a failed payment. Which of the two is a setting of the account. */
export function giveUp(account: Account, subscription: Subscription, outcome: 'canceled' | 'unpaid'): void {
  if (outcome === 'canceled') return end(account, subscription);
  subscription.status = 'unpaid';
  account.announce('customer.subscription.updated', subscription);
}

export function cancelInPortal(account: Account, subscription: Subscription): void {
  subscription.cancel_at = subscription.items.data[0].current_period_end;
  subscription.canceled_at = account.now();
  account.announce('customer.subscription.updated', subscription);
}

export function openInvoiceOf(account: Account, { latest_invoice }: Subscription): Invoice | undefined {
  const invoice = account.invoices.get(latest_invoice ?? '');
  return invoice?.status === 'open' ? invoice : undefined;
}

/** Paying the latest invoice applies the update that waited for it, or ends the arrears. */
export function payInvoice(account: Account, invoice: Invoice): void {
  markPaid(account, invoice);
  const subscription = account.subscriptions.find(invoice.parent.subscription_details.subscription);
  if (subscription.latest_invoice !== invoice.id || subscription.status === 'canceled') return;
  const pending = subscription.pending_update;
  subscription.status = 'active';
  subscription.pending_update = null;
  if (pending) subscription.items.data = pending.subscription_items;
  account.announce('customer.subscription.updated', subscription);
  if (pending) account.announce('customer.subscription.pending_update_applied', subscription);
}

export function dropPendingUpdate(account: Account, subscription: Subscription): void {
  const invoice = subscription.pending_update && openInvoiceOf(account, subscription);
  if (invoice) invoice.status = 'void';
  subscription.pending_update = null;
}

function monthAfter(seconds: number): number {
  const date = new Date(seconds * 1000);
  const day = date.getUTCDate();
  date.setUTCMonth(date.getUTCMonth() + 1);
  if (date.getUTCDate() !== day) date.setUTCDate(0);
  return date.getTime() / 1000;
}
