import type Stripe from 'stripe';
import type { Account } from './account';
import { metadataOf, type Sent } from './form';
import type { Customer } from './objects';

export function createCustomer(account: Account, sent: Sent<Stripe.CustomerCreateParams>): Customer {
  return account.customers.add({
    ...account.fresh('cus', 'customer'),
    email: sent.email ?? null,
    name: sent.name ?? null,
    metadata: metadataOf(sent.metadata),
  });
}

export function updateCustomer(
  account: Account,
  sent: Sent<Stripe.CustomerUpdateParams>,
  id: string,
): Customer {
  const customer = account.customers.find(id);
  const { email = customer.email, name = customer.name } = sent;
  return Object.assign(customer, { email, name, metadata: metadataOf(sent.metadata, customer.metadata) });
}
