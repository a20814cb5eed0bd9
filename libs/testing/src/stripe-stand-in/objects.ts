import type Stripe from 'stripe';

/** The part of one of the SDK's objects that the stand-in keeps. Nothing is ever expanded, so a link is an id. */
type Part<Whole, Field extends keyof Whole, Narrowed = unknown> = Pick<
  Whole,
  Field | Extract<keyof Whole, 'id' | 'object' | 'created'>
> &
  Narrowed;

export type List<Item> = Stripe.ApiList<Item>;

export type Customer = Part<Stripe.Customer, 'email' | 'name' | 'metadata'>;

export type Product = Part<Stripe.Product, 'name' | 'active' | 'metadata'>;

export type Price = Part<
  Stripe.Price,
  'active' | 'currency' | 'unit_amount' | 'lookup_key' | 'metadata' | 'product',
  { product: string; recurring: Pick<Stripe.Price.Recurring, 'interval' | 'interval_count'> | null }
>;

export type Session = Part<
  Stripe.Checkout.Session,
  | 'mode'
  | 'status'
  | 'payment_status'
  | 'customer'
  | 'client_reference_id'
  | 'subscription'
  | 'invoice'
  | 'metadata'
  | 'url'
  | 'success_url'
  | 'cancel_url'
  | 'expires_at',
  { customer: string; subscription: string | null }
>;

export type Item = Part<
  Stripe.SubscriptionItem,
  'current_period_start' | 'current_period_end' | 'quantity' | 'subscription',
  { price: Price }
>;

export type Subscription = Part<
  Stripe.Subscription,
  | 'customer'
  | 'status'
  | 'cancel_at'
  | 'cancel_at_period_end'
  | 'canceled_at'
  | 'ended_at'
  | 'latest_invoice'
  | 'metadata',
  {
    customer: string;
    latest_invoice: string | null;
    items: List<Item> & { data: [Item] };
    pending_update:
      (Pick<Stripe.Subscription.PendingUpdate, 'expires_at'> & { subscription_items: [Item] }) | null;
  }
>;

export type Invoice = Part<
  Stripe.Invoice,
  'customer' | 'status' | 'billing_reason' | 'amount_due' | 'amount_paid' | 'hosted_invoice_url' | 'parent',
  { customer: string; parent: { subscription_details: { subscription: string } } }
>;

export type InvoicePayment = Part<
  Stripe.InvoicePayment,
  'invoice' | 'status' | 'amount_paid' | 'payment',
  { invoice: string }
>;

export type Refund = Part<Stripe.Refund, 'amount' | 'payment_intent' | 'status'>;

export type PortalConfiguration = Part<
  Stripe.BillingPortal.Configuration,
  'active' | 'is_default' | 'metadata'
>;

export type PortalSession = Part<
  Stripe.BillingPortal.Session,
  'customer' | 'configuration' | 'return_url' | 'url'
>;

export type StripeEvent = Part<
  Stripe.Event,
  'type' | 'api_version' | 'livemode',
  { data: { object: Session | Subscription | Invoice } }
>;
