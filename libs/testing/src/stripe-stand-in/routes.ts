import type Stripe from 'stripe';
import type { Account } from './account';
import { createPrice, createProduct, listPrices } from './catalogue';
import { createSession, expireSession, listSessions } from './checkout';
import { createCustomer, updateCustomer } from './customers';
import type { Sent } from './form';
import { refund } from './invoices';
import { createPortalConfiguration, createPortalSession } from './portal';
import { cancelSubscription, listSubscriptions, updateSubscription } from './subscriptions';

type Route = (account: Account, sent: object, id: string) => object;

export const routes: Record<string, Route> = {
  'POST /v1/customers': createCustomer,
  'GET /v1/customers/:id': ({ customers }, _sent, id) => customers.find(id),
  'POST /v1/customers/:id': updateCustomer,
  'POST /v1/products': createProduct,
  'GET /v1/products/:id': ({ products }, _sent, id) => products.find(id),
  'POST /v1/prices': createPrice,
  'GET /v1/prices': listPrices,
  'POST /v1/checkout/sessions': createSession,
  'GET /v1/checkout/sessions': listSessions,
  'GET /v1/checkout/sessions/:id': ({ sessions }, _sent, id) => sessions.find(id),
  'POST /v1/checkout/sessions/:id/expire': expireSession,
  'GET /v1/subscriptions': listSubscriptions,
  'GET /v1/subscriptions/:id': ({ subscriptions }, _sent, id) => subscriptions.find(id),
  'POST /v1/subscriptions/:id': updateSubscription,
  'DELETE /v1/subscriptions/:id': cancelSubscription,
  'GET /v1/invoices/:id': ({ invoices }, _sent, id) => invoices.find(id),
  'GET /v1/invoice_payments': ({ invoicePayments }, sent: Sent<Stripe.InvoicePaymentListParams>) =>
    invoicePayments.page(sent, ({ invoice }) => !sent.invoice || sent.invoice === invoice),
  'POST /v1/refunds': refund,
  'POST /v1/billing_portal/configurations': createPortalConfiguration,
  'GET /v1/billing_portal/configurations': ({ portalConfigurations }, sent) =>
    portalConfigurations.page(sent, () => true),
  'POST /v1/billing_portal/sessions': createPortalSession,
};
