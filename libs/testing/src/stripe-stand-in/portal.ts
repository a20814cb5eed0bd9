import type Stripe from 'stripe';
import type { Account } from './account';
import { ApiError, required } from './api-error';
import { metadataOf, type Sent } from './form';
import type { PortalConfiguration, PortalSession } from './objects';

export function createPortalConfiguration(
  account: Account,
  sent: Sent<Stripe.BillingPortal.ConfigurationCreateParams>,
): PortalConfiguration {
  required(sent.features, 'features');
  return account.portalConfigurations.add({
    ...account.fresh('bpc', 'billing_portal.configuration'),
    active: true,
    is_default: false,
    metadata: metadataOf(sent.metadata),
  });
}

/** A new account has no default configuration: only saving the portal's settings in the dashboard makes one. */
export function createPortalSession(
  account: Account,
  sent: Sent<Stripe.BillingPortal.SessionCreateParams>,
): PortalSession {
  if (!sent.configuration)
    throw new ApiError('No configuration provided and your default configuration has not been created.');
  const fresh = account.fresh('bps', 'billing_portal.session');
  return account.portalSessions.add({
    ...fresh,
    customer: account.customers.find(required(sent.customer, 'customer'), 'customer').id,
    configuration: account.portalConfigurations.find(sent.configuration, 'configuration').id,
    return_url: sent.return_url ?? null,
    url: `${account.url}/portal/${fresh.id}`,
  });
}
