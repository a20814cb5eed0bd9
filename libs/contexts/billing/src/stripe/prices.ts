import type { PricePlan } from '@chalkpost/contract';
import type Stripe from 'stripe';
import { unless } from './connect';

const CURRENCY = 'usd';

export function lookupKeyOf({ id }: PricePlan): string {
  return `chalkpost_${id}_monthly`;
}

/**
 * A price that has been replaced loses its lookup key but keeps its subscribers, so its metadata also names
 * its price plan.
 */
export function planIdOf({ metadata, lookup_key }: Stripe.Price): string | undefined {
  return metadata.chalkpost_plan ?? /^chalkpost_(.+)_monthly$/.exec(lookup_key ?? '')?.[1];
}

/** Returns undefined unless Stripe would charge exactly what the price plan picker shows. */
export async function findPrice(stripe: Stripe, plan: PricePlan): Promise<Stripe.Price | undefined> {
  const { data } = await stripe.prices.list({ lookup_keys: [lookupKeyOf(plan)], active: true });
  return data.find(
    ({ unit_amount, currency, recurring }) =>
      unit_amount === plan.priceCents && currency === CURRENCY && recurring?.interval === 'month',
  );
}

/** Takes the lookup key over from an older price, whose subscribers go on paying what they did. */
export async function createPrice(stripe: Stripe, plan: PricePlan): Promise<void> {
  const id = `chalkpost_${plan.id}`;
  if (!(await unless('resource_missing', stripe.products.retrieve(id))))
    await stripe.products.create({ id, name: `Chalkpost ${plan.name}` });
  await stripe.prices.create({
    product: id,
    currency: CURRENCY,
    unit_amount: plan.priceCents,
    recurring: { interval: 'month' },
    lookup_key: lookupKeyOf(plan),
    transfer_lookup_key: true,
    metadata: { chalkpost_plan: plan.id },
  });
}
