import { connectStripe, findPortal, findPrice } from '@chalkpost/billing';
import type { BillingSettings } from '@chalkpost/config';
import { isOnSale, type PricePlan } from '@chalkpost/contract';

export async function checkStripe(billing: BillingSettings, plans: PricePlan[]): Promise<string> {
  const stripe = await connectStripe(billing);
  const missing = (await findPortal(stripe)) ? [] : ['the portal'];
  for (const plan of plans.filter(isOnSale)) {
    if (!(await findPrice(stripe, plan))) missing.push(`the price of ${plan.name}`);
  }
  if (missing.length > 0) throw new Error(`lacks ${missing.join(', ')}. Run "chalkpost stripe-setup".`);
  if (!billing.webhookSecret)
    throw new Error('STRIPE_WEBHOOK_SECRET is not set, so a change at Stripe takes up to an hour to arrive.');
  return 'has the prices and the portal';
}
