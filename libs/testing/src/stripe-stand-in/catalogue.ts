import type Stripe from 'stripe';
import type { Account } from './account';
import { ApiError, required } from './api-error';
import { metadataOf, type Sent } from './form';
import type { List, Price, Product } from './objects';

export function createProduct(account: Account, sent: Sent<Stripe.ProductCreateParams>): Product {
  if (sent.id && account.products.has(sent.id))
    throw new ApiError('Product already exists.', { code: 'resource_already_exists', param: 'id' });
  return account.products.add({
    ...account.fresh('prod', 'product'),
    ...(sent.id && { id: sent.id }),
    name: required(sent.name, 'name'),
    active: true,
    metadata: metadataOf(sent.metadata),
  });
}

export function createPrice(account: Account, sent: Sent<Stripe.PriceCreateParams>): Price {
  const price: Price = {
    ...account.fresh('price', 'price'),
    active: true,
    currency: required(sent.currency, 'currency'),
    unit_amount: Number(required(sent.unit_amount, 'unit_amount')),
    product: account.products.find(required(sent.product, 'product'), 'product').id,
    lookup_key: sent.lookup_key ?? null,
    metadata: metadataOf(sent.metadata),
    recurring: sent.recurring
      ? { interval: required(sent.recurring.interval, 'recurring[interval]'), interval_count: 1 }
      : null,
  };
  const [holder] = account.prices.newestFirst(({ lookup_key }) => lookup_key === sent.lookup_key);
  if (holder && sent.transfer_lookup_key !== 'true')
    throw new ApiError(`A price (\`${holder.id}\`) already uses that lookup key.`, { param: 'lookup_key' });
  if (holder) holder.lookup_key = null;
  return account.prices.add(price);
}

export function listPrices(account: Account, sent: Sent<Stripe.PriceListParams>): List<Price> {
  const { lookup_keys: keys, active } = sent;
  if (keys && keys.length > 10) throw new ApiError('At most 10 lookup keys.', { param: 'lookup_keys' });
  return account.prices.page(
    sent,
    (price) => (!keys || keys.includes(price.lookup_key ?? '')) && (!active || active === `${price.active}`),
  );
}
