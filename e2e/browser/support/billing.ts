import { builtCommand, Launched, startProduct, startStripe, type StripeStandIn } from '@chalkpost/testing';
import type { Locator, Page } from '@playwright/test';
import { ownOrigin } from './classroom';
import { shiftClocks, shiftedBy } from './clock-shifting';
import { expect, test as base } from './fixtures';
import { button } from './teacher-steps';

const day = 86_400_000;

interface WorkerFixtures {
  /** How far the product, Stripe and the browser are from the real time. */
  clock: { shift: number };
  stripe: StripeStandIn;
}

interface TestFixtures {
  /** Moves every clock on, and reloads the page. */
  passDays: (days: number) => Promise<void>;
}

/** A product with billing on, against the Stripe stand-in. */
export const test = base.extend<TestFixtures, WorkerFixtures>({
  // They start in the past, because a webhook is signed at the real time and must not look old.
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  clock: [({}, use) => use({ shift: -60 * day }), { scope: 'worker' }],

  stripe: [
    async ({ clock }, use) => {
      const stripe = await startStripe({ now: () => Date.now() + clock.shift });
      await use(stripe);
      await stripe.stop();
    },
    { scope: 'worker' },
  ],

  product: [
    async ({ smtp, stripe, clock }, use) => {
      const setUp = new Launched([...builtCommand, 'stripe-setup'], stripe.variables);
      expect(await setUp.exitCode(), setUp.output).toBe(0);
      const product = await startProduct({
        SUPPORT_EMAIL: 'help@school.example',
        ...stripe.variables,
        SMTP_URL: smtp.url,
        ...shiftedBy(clock.shift),
      });
      stripe.sendWebhooksTo(`${product.url}/webhooks/stripe`);
      await use(product);
      await product.stop();
    },
    { scope: 'worker', timeout: 240_000 },
  ],

  context: async ({ context, clock }, use) => {
    await context.clock.setSystemTime(Date.now() + clock.shift);
    await use(context);
  },

  passDays: ({ page, product, clock }, use) =>
    use((days) => shiftClocks(page, product, (clock.shift += days * day))),
});

export async function inNewTab(opener: Locator): Promise<Page> {
  const opening = opener.page().context().waitForEvent('page');
  await opener.click();
  const tab = await opening;
  await tab.waitForURL(/^http:/);
  return tab;
}

export function upgradeButton(page: Page): Locator {
  return button(page.getByRole('banner'), 'Upgrade');
}

export function subscriptionCard(page: Page): Locator {
  return page.getByRole('region', { name: 'Current Subscription' });
}

export function newestSubscription({ subscriptions }: StripeStandIn): { id: string; customer: string } {
  const [newest] = subscriptions.newestFirst();
  if (!newest) throw new Error('Nobody has subscribed');
  return newest;
}

/** Buys a plan without the screens. Answers with the address that Checkout would come back to. */
export async function subscribe(page: Page, stripe: StripeStandIn, planId: string): Promise<string> {
  const headers = ownOrigin(page);
  const response = await page.request.post('/api/v1/billing/checkout', { data: { planId }, headers });
  await expect(response).toBeOK();
  return stripe.pay((await response.json()).url);
}
