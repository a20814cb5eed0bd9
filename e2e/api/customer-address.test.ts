import { PASSWORD, uniqueAddress, until } from '@chalkpost/testing';
import { describeEmbedded } from '../support/installation';
import { openCheckout, turnBillingOn } from '../support/with-stripe';

describeEmbedded('a new address, with billing on', (chalkpost) => {
  turnBillingOn(chalkpost);

  async function move(teacher) {
    const newEmail = uniqueAddress('moved');
    await teacher.ok('POST', '/api/auth/change-email', { newEmail, password: PASSWORD });
    const { link } = await chalkpost.mail.waitFor(newEmail);
    const token = new URL(link).searchParams.get('next').split('=')[1];
    await teacher.ok('POST', '/api/auth/change-email/confirm', { token });
    return newEmail;
  }

  const queueIsEmpty = () =>
    until('nothing waits for Stripe', async () => {
      chalkpost.clock.set(chalkpost.clock.now() + 60_000);
      return (await chalkpost.sql('table customer_address_updates')).length === 0;
    });

  it('reaches Stripe, also after an outage and a restart, and makes no customer of anyone else', async () => {
    const { stripe } = chalkpost;
    const [ada, bob] = [await chalkpost.signUp(), await chalkpost.signUp()];
    await openCheckout(ada);
    const atStripe = () => stripe.customers.newestFirst().map(({ email }) => email);

    const first = await move(ada);
    await move(bob);
    await queueIsEmpty();
    expect(atStripe()).toEqual([first]);

    stripe.setAway(true);
    const second = await move(ada);
    expect((await ada.get('/profile')).email).toBe(second);
    expect((await chalkpost.mail.waitFor(first, 2)).subject).toBe('Your Chalkpost address was changed');
    await chalkpost.restart();
    expect(atStripe()).toEqual([first]);
    stripe.setAway(false);
    await queueIsEmpty();
    expect(atStripe()).toEqual([second]);
  });
});
