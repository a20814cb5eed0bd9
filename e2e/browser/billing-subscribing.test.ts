import { uniqueAddress } from '@chalkpost/testing';
import type { Page } from '@playwright/test';
import {
  inNewTab,
  newestSubscription,
  subscribe,
  subscriptionCard,
  test,
  upgradeButton,
} from './support/billing';
import { create, groupName, homework, inDays } from './support/classroom';
import { expect } from './support/fixtures';
import { linksOf } from './support/hand-ins';
import { checkScreen } from './support/screen-check';
import {
  button,
  card,
  chooseFromMenu,
  dialog,
  expectNotice,
  fill,
  goTo,
  heading,
  link,
} from './support/teacher-steps';

test('from the trial through payment, cancel and reactivation to Free, with nothing lost', async ({
  teacherPage: page,
  stripe,
  passDays,
}) => {
  const current = subscriptionCard(page);
  const picker = dialog(page, 'Choose a Plan');
  const { groupId, assignmentId } = await createClassOfTwelve(page);
  const instanceId = await create(page, '/instances', { assignmentId, groupId, dueDate: inDays(7) });

  await test.step('the trial grows urgent', async () => {
    await chooseFromMenu(page, 'Account menu', 'Account & Billing');
    await expect(current).toContainText('Trial Plan');
    await expect(page.getByRole('group', { name: 'People' })).toContainText('12 / 100');
    await expect(upgradeButton(page)).toHaveCSS('animation-name', 'none');

    await passDays(8.5);
    await expect(upgradeButton(page)).toHaveAccessibleDescription('Trial ends in 5 days');
    await expect(upgradeButton(page)).toHaveCSS('animation-name', /pulse/);
    await checkScreen(page, 'billing-trial');
    await page.emulateMedia({ reducedMotion: 'reduce' });
    await expect(upgradeButton(page)).toHaveCSS('animation-name', 'none');
  });

  await test.step('she pays in a new tab', async () => {
    await upgradeButton(page).click();
    await expect(picker.getByRole('heading', { level: 3 })).toHaveText(['Pro', 'Enterprise']);
    await expect(card(page, 'Pro')).toContainText(/Popular.*\$19.*Priority support/);
    await checkScreen(page, 'billing-picker');
    const checkout = await inNewTab(button(picker, 'Choose Pro'));
    expect(await checkout.evaluate(() => window.opener)).toBeNull();
    await button(checkout, 'Use a card that is declined').click();
    await expect(checkout.getByRole('alert')).toHaveText('Your card was declined.');
    await button(checkout, 'Pay').click();
    await expectNotice(checkout, /Payment Successful!.*Your subscription has been activated\./);
    await expect(checkout).toHaveURL('/account');
    await checkout.close();

    await expect(button(card(page, 'Pro'), 'Current Plan')).toBeDisabled();
    await button(picker, 'Close').click();
    await expect(current).toContainText(/Pro Plan.*Active.*\$19 a month/);
    await expect(upgradeButton(page)).toHaveCount(0);
    await checkScreen(page, 'billing-active');
  });

  await test.step('she cancels, reactivates and cancels again', async () => {
    const { id } = newestSubscription(stripe);
    const cancel = async () => {
      await button(current, 'Cancel Subscription').click();
      await button(dialog(page, 'Cancel Subscription'), 'Cancel Subscription').click();
      await expectNotice(page, /Subscription Cancelled.*Your subscription will remain active until \w+ \d+/);
      await expect(current).toContainText(/Cancelled \(Active until \w+ \d+, \d{4}\)/);
      expect(stripe.subscriptions.get(id)?.cancel_at_period_end).toBe(true);
    };
    await cancel();
    await button(current, 'Reactivate Subscription').click();
    await expectNotice(page, 'Subscription Reactivated');
    expect(stripe.subscriptions.get(id)?.cancel_at).toBeNull();
    await cancel();
  });

  await test.step('the plan outlasts the trial, and ends with its period', async () => {
    await passDays(7);
    await expect(page.getByRole('group', { name: 'People' })).toContainText('12 / 500');
    await checkScreen(page, 'billing-cancelled');
    await stripe.endPeriod(newestSubscription(stripe).id);
    await expect(current).toContainText(/Free.*Cancelled.*Your Pro subscription has ended/);
    await expect(page.getByRole('group', { name: 'People' })).toContainText(/12 \/ 10.*Over the limit/);
    await expect(page.getByRole('progressbar', { name: 'People used' })).toHaveAttribute('value', '10');
    await checkScreen(page, 'billing-free');
  });

  await test.step('nothing is lost', async () => {
    await goTo(page, 'People');
    await expect(page.getByRole('article')).toHaveCount(12);
    await button(card(page, 'Student 12'), 'View Profile').click();
    await expect(page.getByRole('dialog')).toContainText(homework.title);
    await page.goBack();

    const student = await page.context().newPage();
    await student.goto((await linksOf(page, instanceId))['Student 12'] ?? '');
    await student.getByLabel('Your answer').fill('The dagger is not real.');
    await student.getByRole('button', { name: /^Hand in/i }).click();
    await expect(student.getByText(/handed in/i).first()).toBeVisible();
    await student.close();
  });
});

test('a trial that runs out leaves Free, whose limits offer the upgrade', async ({
  teacherPage: page,
  stripe,
  passDays,
  consoleWatch,
}) => {
  consoleWatch.allow(/status of 402 .*\/(people|instances)$/);
  const picker = dialog(page, 'Choose a Plan');
  const { groupId, assignmentId } = await createClassOfTwelve(page);
  await goTo(page, 'People');
  await passDays(15);

  await test.step('one more person is refused, and the upgrade offered', async () => {
    await button(page, 'Add Person').click();
    const form = dialog(page, 'Add Person');
    await form.getByLabel('Full Name').fill('Noor Haddad');
    await form.getByLabel(/^Email/).fill('noor@example.org');
    await button(form, 'Add Person').click();
    await expect(form.getByRole('alert')).toContainText('The Free plan allows 10 people');
    await expectNotice(page, 'Failed to save member');
    await checkScreen(page, 'billing-refused');
    await button(form, 'Upgrade').click();
    await button(picker, 'Close').click();
    await expect(form.getByLabel('Full Name')).toHaveValue('Noor Haddad');
    await button(form, 'Cancel').click();
  });

  await test.step('a sending beyond the limit is warned of, and leaves after an upgrade', async () => {
    for (let used = 0; used + 12 <= 100; used += 12)
      await create(page, '/instances', { assignmentId, groupId, dueDate: inDays(7) });
    await goTo(page, 'Groups');
    await button(card(page, groupName), 'Assign Homework').click();
    await page.getByRole('button', { name: 'Send Quick Homework' }).click();
    const form = dialog(page, 'Send Quick Homework');
    await expect(form).toContainText('This would pass a limit. The Free plan allows 100 messages a month');
    await fill(form, { 'Homework Title': 'Sonnet 18', Instructions: 'Learn it.', 'Due Date': inDays(20) });
    await button(form, 'Send Homework').scrollIntoViewIfNeeded();
    await expect(button(form, 'Upgrade')).toBeInViewport();
    await checkScreen(page, 'billing-warning');
    await button(form, 'Send Homework').click();
    await expect(form.getByRole('alert')).toContainText('100 messages a month');

    await button(form, 'Upgrade').click();
    await expect(picker).toBeVisible();
    await page.goBack();
    await button(form, 'Upgrade').click();
    const checkout = await inNewTab(button(picker, 'Choose Pro'));
    await stripe.pay(checkout.url());
    await checkout.close();
    await expect(button(picker, 'Current Plan')).toBeVisible();
    await button(picker, 'Close').click();
    await expect(form.getByLabel('Due Date')).toHaveValue(inDays(20));
    await expect(form).not.toContainText('The Free plan allows');
    await button(form, 'Send Homework').click();
    await expectNotice(page, `Assignment queued for ${groupName}`);
  });
});

test('a change of plan, failed payments and the portal', async ({
  teacherPage: page,
  stripe,
  consoleWatch,
}) => {
  consoleWatch.allow(/status of 409 .*\/billing\/change-plan$/);
  const current = subscriptionCard(page);
  const banner = page.getByRole('complementary', { name: 'Failed payment' });
  await subscribe(page, stripe, 'pro');
  const { id, customer } = newestSubscription(stripe);
  stripe.declineCards(customer, true);

  await page.goto('/account');
  await button(current, 'Change Plan').click();
  await button(page, 'Switch to Enterprise').click();
  const change = dialog(page, 'Switch to Enterprise');
  await expect(change).toContainText(/\$99 a month.*charged to your card at once/);
  await button(change, 'Switch Plan').click();
  await expect(change.getByRole('alert')).toContainText('The payment did not go through');
  await checkScreen(page, 'billing-change-unpaid');
  const invoice = await inNewTab(link(change, 'Pay Invoice'));
  await button(invoice, 'Pay').click();
  await expect(button(card(page, 'Enterprise'), 'Current Plan')).toBeVisible();
  await invoice.close();

  await button(page, 'Switch to Pro').click();
  await expect(dialog(page, 'Switch to Pro')).toContainText('credited at once');
  await button(page, 'Switch Plan').click();
  await expectNotice(page, 'You are now on the Pro plan.');
  await expect(page.getByRole('dialog')).toHaveCount(0);
  expect(stripe.subscriptions.newestFirst((its) => its.customer === customer)).toHaveLength(1);

  await button(page, 'Account menu').click();
  await expect(page.getByRole('menu').getByText('Pro', { exact: true })).toBeVisible();
  await page.getByRole('menuitem', { name: 'Profile Settings' }).click();
  await expect(page.getByRole('region', { name: 'Profile' }).getByText('Pro', { exact: true })).toBeVisible();
  await chooseFromMenu(page, 'Account menu', 'Support');
  await expect(page.locator('a[href^="mailto:"]')).toHaveAttribute('href', /Pro%20plan/);

  await stripe.endPeriod(id);
  await link(banner, 'Review your billing').click();
  await expect(current).toContainText(/Pro Plan.*Payment failed.*You keep Pro/);
  await checkScreen(page, 'billing-payment-failed');
  const portal = await inNewTab(button(current, 'Update Payment Method'));
  await button(portal, 'Update card').click();
  await expect(banner).toHaveCount(0);
  await button(portal, 'Cancel subscription').click();
  await expect(current).toContainText('Cancelled (Active until');
  await portal.close();
  await button(current, 'Reactivate Subscription').click();
  await expect(current).toContainText('Renews on');

  stripe.declineCards(customer, true);
  await stripe.endPeriod(id);
  await expect(current).toContainText('Payment failed');
  await button(current, 'Cancel Subscription').click();
  await expect(dialog(page, 'Cancel Subscription')).toContainText('your Pro subscription ends now');
  await button(dialog(page, 'Cancel Subscription'), 'Keep Subscription').click();
  stripe.giveUp(id, 'unpaid');
  await expect(current).toContainText(/Trial Plan.*Pro is on hold/);
  await button(current, 'Cancel Subscription').click();
  await button(dialog(page, 'Cancel Subscription'), 'Cancel Subscription').click();
  await expect(button(current, 'Upgrade Plan')).toBeVisible();
  await expect(banner).toHaveCount(0);
});

test('only a paid checkout of one’s own is called a success, and failures are named', async ({
  teacherPage: page,
  teacher,
  enrol,
  stripe,
  consoleWatch,
}) => {
  consoleWatch.allow(/status of (404|409|50\d) .*\/billing\/(confirm|checkout)$/);
  const notices = page.getByRole('region', { name: 'Notices' });
  async function expectRefused(address: string, why: string) {
    await page.goto(address);
    await expect(notices).toContainText(why);
    await expect(notices).not.toContainText('Successful');
    await expect(page).not.toHaveURL(/session_id/);
  }

  // With no webhook, the confirmation alone has to bring the plan.
  stripe.webhooks.hold();
  const { search } = new URL(await subscribe(page, stripe, 'pro'));
  await goTo(page, 'People');
  await expect(upgradeButton(page)).toBeVisible();
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 60_000);
  const confirming = page.waitForResponse('**/billing/confirm');
  await page.evaluate((address) => {
    history.pushState(null, '', address);
    dispatchEvent(new PopStateEvent('popstate'));
  }, search);
  await (await confirming).finished();
  await page.clock.runFor(1999);
  await expect(page.getByText('Payment Successful!')).toHaveCount(0);
  await page.clock.runFor(1);
  await expect(notices).toContainText('Payment Successful!');
  await page.clock.resume();
  await expect(page).toHaveURL('/people');
  await expect(heading(page, 'People')).toBeVisible();
  await expect(upgradeButton(page)).toHaveCount(0);
  stripe.webhooks.resume();

  await page.goto('about:blank');
  await page.context().clearCookies();
  await enrol({ ...teacher, name: 'Omar Said', email: uniqueAddress('omar') });
  await upgradeButton(page).click();
  stripe.setAway(true);
  await button(page, 'Choose Pro').click();
  await expectNotice(page, 'Failed to create checkout session');
  await expect.poll(() => page.context().pages()).toHaveLength(1);
  stripe.setAway(false);

  // As a browser does that blocks every popup.
  await page.evaluate(() => void (window.open = () => null));
  await button(page, 'Choose Pro').click();
  const checkout = await inNewTab(link(page, 'Open Checkout'));
  await expectRefused(`/?session_id=${checkout.url().split('/').at(-1)}`, 'This checkout has not been paid');
  await expectRefused(`/account${search}`, 'Your account has no such checkout.');
  await expectRefused('/account?session_id=cs_test_forged', 'Your account has no such checkout.');
  await expect(subscriptionCard(page)).toContainText('Trial Plan');
});

async function createClassOfTwelve(page: Page) {
  const groupId = await create(page, '/groups', { name: groupName });
  for (let number = 1; number <= 12; number++)
    await create(page, '/people', {
      fullName: `Student ${number}`,
      email: uniqueAddress('student'),
      groupIds: [groupId],
    });
  const assignmentId = await create(page, '/assignments', homework);
  return { groupId, assignmentId };
}
