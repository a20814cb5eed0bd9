import { connectStripe, createPrice } from '@chalkpost/billing';
import { Settings } from '@chalkpost/config';
import { DAY } from '@chalkpost/rules';
import { startStripe } from '@chalkpost/testing';
import { describeEmbedded } from '../support/installation';

const routes = ['/insights', '/insights/groups', '/insights/people', '/insights/slipping'];

describeEmbedded('Insights where billing is on', (chalkpost) => {
  let stripe;
  beforeAll(async () => {
    stripe = await startStripe({ now: () => chalkpost.clock.now() });
    await chalkpost.restart(stripe.variables);
    stripe.sendWebhooksTo(`${chalkpost.url}/webhooks/stripe`);
    const { billing, plans } = new Settings(chalkpost.variables);
    await createPrice(
      await connectStripe(billing),
      plans.find(({ id }) => id === 'pro'),
    );
  });
  afterAll(() => stripe.stop());

  it('answers only while a plan with analytics is in force, and then counts earlier work too', async () => {
    const teacher = await chalkpost.signUp();
    const answers = () => Promise.all(routes.map(async (route) => (await teacher.call('GET', route)).body));
    const refusals = (plan) =>
      routes.map(() => ({
        status: 402,
        code: 'plan-feature',
        feature: 'analytics',
        detail: `The ${plan} plan does not include advanced analytics.`,
      }));
    const { groupId } = await teacher.addClass(['Ann']);
    await teacher.send({ groupId, dueDate: new Date(chalkpost.clock.now() + 60_000).toISOString() });
    expect(await answers()).toMatchObject(refusals('Trial'));

    await stripe.pay((await teacher.ok('POST', '/billing/checkout', { planId: 'pro' })).url);
    await chalkpost.travelTo(chalkpost.clock.now() + DAY);
    expect(await answers()).toMatchObject([
      { total: { owed: 1, missing: 1 } },
      { items: [{ name: 'Year 7' }] },
      { items: [{ name: 'Ann' }] },
      { items: [] },
    ]);

    await teacher.ok('POST', '/billing/cancel');
    // In steps, since a sign-in lasts only while it is used.
    for (let step = 0; step < 6; step++) {
      expect((await teacher.call('GET', '/insights')).status).toBe(200);
      await chalkpost.travelTo(chalkpost.clock.now() + 5.2 * DAY);
    }
    expect(await answers()).toMatchObject(refusals('Free'));
  });
});
