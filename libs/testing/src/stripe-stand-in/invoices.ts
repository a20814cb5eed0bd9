import type Stripe from 'stripe';
import { newId, type Account } from './account';
import { ApiError, required } from './api-error';
import type { Sent } from './form';
import type { Invoice, Refund, Subscription } from './objects';

/** Makes the subscription's latest invoice. A credit leaves nothing due. */
export function bill(
  account: Account,
  subscription: Subscription,
  amount: number,
  reason: Invoice['billing_reason'],
): Invoice {
  const fresh = account.fresh('in', 'invoice');
  subscription.latest_invoice = fresh.id;
  return account.invoices.add({
    ...fresh,
    customer: subscription.customer,
    status: 'open',
    billing_reason: reason,
    amount_due: Math.max(0, Math.round(amount)),
    amount_paid: 0,
    hosted_invoice_url: `${account.url}/invoice/${fresh.id}`,
    parent: {
      type: 'subscription_details',
      quote_details: null,
      subscription_details: { subscription: subscription.id, metadata: subscription.metadata },
    },
  });
}

/** Tries the customer's saved card, and answers whether the invoice is paid. */
export function charge(account: Account, invoice: Invoice): boolean {
  const fails = invoice.amount_due > 0 && account.declining.has(invoice.customer);
  if (fails) account.announce('invoice.payment_failed', invoice);
  else markPaid(account, invoice);
  return !fails;
}

export function markPaid(account: Account, invoice: Invoice): void {
  invoice.status = 'paid';
  invoice.amount_paid = invoice.amount_due;
  if (invoice.amount_paid > 0)
    account.invoicePayments.add({
      ...account.fresh('inpay', 'invoice_payment'),
      invoice: invoice.id,
      status: 'paid',
      amount_paid: invoice.amount_paid,
      payment: { type: 'payment_intent', payment_intent: newId('pi') },
    });
  account.announce('invoice.paid', invoice);
}

export function refund(account: Account, sent: Sent<Stripe.RefundCreateParams>): Refund {
  const intent = required(sent.payment_intent, 'payment_intent');
  const [paid] = account.invoicePayments.newestFirst(({ payment }) => payment.payment_intent === intent);
  if (!paid)
    throw new ApiError(`No such payment_intent: '${intent}'`, {
      code: 'resource_missing',
      param: 'payment_intent',
    });
  if (account.refunds.newestFirst().some(({ payment_intent }) => payment_intent === intent))
    throw new ApiError('The charge has already been refunded.', { code: 'charge_already_refunded' });
  return account.refunds.add({
    ...account.fresh('re', 'refund'),
    amount: paid.amount_paid ?? 0,
    payment_intent: intent,
    status: 'succeeded',
  });
}
