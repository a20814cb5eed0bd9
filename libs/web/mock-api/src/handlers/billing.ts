import type { Subscription } from '@chalkpost/api-client';
import type { HttpHandler } from 'msw';
import { http } from '../http';
import { pricePlans } from '../school/price-plans';
import { byId, type School } from '../school/school';
import { today } from '../school/times';

/** Checkout and the portal are Stripe's pages, so their routes have no handler. */
export function billingHandlers(school: School): HttpHandler[] {
  const plans = Object.values(pricePlans);

  function change(changes: Partial<Subscription>) {
    Object.assign(school.billing.subscription ?? {}, changes);
    return { id: school.teacher.id };
  }

  return [
    http.get('/billing', ({ response }) => {
      const { billing, people, groups, instances, mails } = school;
      const periodStart = today(school).startOf('month').toJSDate().toISOString();
      const usage = {
        periodStart,
        people: people.length,
        groups: groups.length,
        assignments: instances.length,
        messages: mails.length,
      };
      return response(200).json({ ...billing, usage, plans: plans.filter(({ id }) => id !== 'trial') });
    }),
    http.get('/billing/subscription', ({ response }) => response(200).json(school.billing)),
    http.get('/billing/allowance', ({ response }) =>
      response(200).json({ allowed: true, limit: null, detail: null }),
    ),
    http.post('/billing/change-plan', async ({ request, response }) => {
      const plan = byId(plans, (await request.json()).planId);
      school.billing.plan = plan;
      return response(200).json(
        change({ planId: plan.id, planName: plan.name, priceCents: plan.priceCents }),
      );
    }),
    http.post('/billing/cancel', ({ response }) => {
      const accessUntil = school.billing.subscription?.currentPeriodEnd;
      return response(200).json(change({ cancelAtPeriodEnd: true, accessUntil }));
    }),
    http.post('/billing/reactivate', ({ response }) =>
      response(200).json(change({ cancelAtPeriodEnd: false, accessUntil: null })),
    ),
  ];
}
