import type Stripe from 'stripe';

export async function findPortal(stripe: Stripe): Promise<string | undefined> {
  for await (const { id, metadata } of stripe.billingPortal.configurations.list({
    active: true,
    limit: 100,
  })) {
    if (metadata?.chalkpost) return id;
  }
  return undefined;
}

/** A new Stripe account has no portal until one is configured. */
export async function createPortal(stripe: Stripe): Promise<void> {
  await stripe.billingPortal.configurations.create({
    metadata: { chalkpost: 'portal' },
    features: {
      invoice_history: { enabled: true },
      payment_method_update: { enabled: true },
      customer_update: { enabled: true, allowed_updates: ['name', 'email', 'address', 'tax_id'] },
      subscription_cancel: { enabled: true, mode: 'at_period_end' },
    },
  });
}
