import {
  connectStripe,
  createPortal,
  createPrice,
  findPortal,
  findPrice,
  lookupKeyOf,
} from '@chalkpost/billing';
import type { Settings } from '@chalkpost/config';
import { isOnSale } from '@chalkpost/contract';
import { CannotStart } from '@chalkpost/runtime';
import type { Print } from './printing';

/** Creates only what is missing, so it can be run again after the price plans have changed. */
export async function setUpStripe({ billing, plans, publicUrl }: Settings, print: Print): Promise<boolean> {
  if (!billing) throw new CannotStart('Set STRIPE_SECRET_KEY first.');
  const stripe = await connectStripe(billing);
  for (const plan of plans.filter(isOnSale)) {
    const found = await findPrice(stripe, plan);
    if (!found) await createPrice(stripe, plan);
    print(
      `${found ? 'Found' : 'Created'} the price ${lookupKeyOf(plan)}: $${(plan.priceCents / 100).toFixed(2)} a month`,
    );
  }
  const portal = await findPortal(stripe);
  if (!portal) await createPortal(stripe);
  print(`${portal ? 'Found' : 'Created'} the portal for cards and invoices`);
  if (!billing.webhookSecret)
    print(`Next, add the webhook ${publicUrl}/webhooks/stripe at Stripe, and set STRIPE_WEBHOOK_SECRET.`);
  return true;
}
