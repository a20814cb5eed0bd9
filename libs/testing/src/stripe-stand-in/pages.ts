import type { FastifyInstance, FastifyReply } from 'fastify';
import { createElement as h, type ReactNode } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import type { Account } from './account';
import { expireOldSessions, paySession } from './checkout';
import { cancelInPortal, openInvoiceOf, payInvoice } from './lifecycle';

interface Visit {
  Params: { id: string };
  Body: string | undefined;
}

/** What Stripe hosts for customers: Checkout, an invoice and the portal. Each button posts to its own page. */
export function servePages(server: FastifyInstance, account: Account): void {
  const method = ['GET', 'POST'];

  server.route<Visit>({
    method,
    url: '/checkout/:id',
    handler({ params: { id }, body }, reply) {
      expireOldSessions(account);
      const { status, cancel_url } = account.sessions.find(id);
      if (status !== 'open') return show(reply, 'Checkout', h('p', null, `This session is ${status}.`));
      if (body === 'do=pay') return reply.redirect(paySession(account, id), 303);
      const { price } = account.carts.find(id);
      return show(
        reply,
        'Checkout',
        h(
          'p',
          null,
          `${account.products.find(price.product).name}: ${money(price.unit_amount ?? 0)} a month`,
        ),
        body === 'do=decline' && h('p', { role: 'alert' }, 'Your card was declined.'),
        button('pay', 'Pay'),
        button('decline', 'Use a card that is declined'),
        cancel_url && h('a', { href: cancel_url }, 'Back'),
      );
    },
  });

  server.route<Visit>({
    method,
    url: '/invoice/:id',
    handler({ params: { id }, body }, reply) {
      const invoice = account.invoices.find(id);
      if (body === 'do=pay' && invoice.status === 'open') payInvoice(account, invoice);
      const summary = h('p', null, `${money(invoice.amount_due)}, ${invoice.status}`);
      return show(reply, 'Invoice', summary, invoice.status === 'open' && button('pay', 'Pay'));
    },
  });

  server.route<Visit>({
    method,
    url: '/portal/:id',
    handler({ params: { id }, body }, reply) {
      const { customer, return_url } = account.portalSessions.find(id);
      const [live] = account.subscriptions.newestFirst((its) => its.customer === customer && !its.ended_at);
      if (body === 'do=cancel' && live) cancelInPortal(account, live);
      if (body === 'do=card') {
        account.declining.delete(customer);
        const arrears = live?.status === 'past_due' && openInvoiceOf(account, live);
        if (arrears) payInvoice(account, arrears);
      }
      const invoices = account.invoices
        .newestFirst((invoice) => invoice.customer === customer)
        .map(({ id: key, hosted_invoice_url: href, amount_due, status }) =>
          h('li', { key }, h('a', { href }, `${money(amount_due)}, ${status}`)),
        );
      return show(
        reply,
        'Billing portal',
        h('ul', { 'aria-label': 'Invoices' }, invoices),
        button('card', 'Update card'),
        live?.cancel_at === null && button('cancel', 'Cancel subscription'),
        return_url && h('a', { href: return_url }, 'Back'),
      );
    },
  });
}

function show(reply: FastifyReply, title: string, ...content: ReactNode[]): FastifyReply {
  const head = h('head', null, h('title', null, title), h('link', { rel: 'icon', href: 'data:,' }));
  const form = h('form', { method: 'post' }, h('h1', null, title), ...content);
  const page = renderToStaticMarkup(h('html', { lang: 'en' }, head, h('body', null, form)));
  return reply.type('text/html; charset=utf-8').send(`<!doctype html>${page}`);
}

function button(value: string, label: string): ReactNode {
  return h('button', { name: 'do', value }, label);
}

function money(cents: number): string {
  return `$${(cents / 100).toFixed(2)}`;
}
