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
import { checkScreen } from './support/screen-check';
import {
  button,
  card,
  chooseFromMenu,
  dialog,
  expectNotice,
  fill,
  goTo,
  link,
} from './support/teacher-steps';

test('from the trial through payment and cancellation to the end of the plan', async ({
  teacherPage: page,
  stripe,
  passDays,
}) => {
  const current = subscriptionCard(page);
  const picker = dialog(page, 'Choose a Plan');

  await test.step('the trial grows urgent', async () => {
    await chooseFromMenu(page, 'Account menu', 'Account & Billing');
    await expect(current).toContainText('Trial Plan');
    await expect(page.getByRole('group', { name: 'People' })).toContainText('0 / 100');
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
  });

  await test.step('she cancels, and the plan ends with its period', async () => {
    const { id } = newestSubscription(stripe);
    await button(current, 'Cancel Subscription').click();
    await button(dialog(page, 'Cancel Subscription'), 'Cancel Subscription').click();
    await expect(current).toContainText(/Cancelled \(Active until \d+ \w+ \d{4}\)/);
    expect(stripe.subscriptions.get(id)?.cancel_at_period_end).toBe(true);
    await stripe.endPeriod(id);
    await expect(current).toContainText('Your Pro subscription has ended');
  });
});

test('a trial that runs out leaves Free, whose limits offer the upgrade', async ({
  teacherPage: page,
  stripe,
  passDays,
  consoleWatch,
}) => {
  consoleWatch.allow(/status of 402 .*\/instances$/);
  const picker = dialog(page, 'Choose a Plan');
  const { groupId, assignmentId } = await createClassOfTwelve(page);
  await page.goto('/account');
  await passDays(15);
  await expect(page.getByRole('group', { name: 'People' })).toContainText(/12 \/ 10.*Over the limit/);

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

  await button(dialog(page, 'Choose a Plan'), 'Close').click();
  await button(page, 'Account menu').click();
  await expect(page.getByRole('menu').getByText('Enterprise', { exact: true })).toBeVisible();
  await page.getByRole('menuitem', { name: 'Profile Settings' }).click();
  await expect(
    page.getByRole('region', { name: 'Profile' }).getByText('Enterprise', { exact: true }),
  ).toBeVisible();

  await stripe.endPeriod(id);
  await link(banner, 'Review your billing').click();
  await expect(current).toContainText(/Enterprise Plan.*Payment failed.*You keep Enterprise/);
  await checkScreen(page, 'billing-payment-failed');
  const portal = await inNewTab(button(current, 'Update Payment Method'));
  await button(portal, 'Update card').click();
  await expect(banner).toHaveCount(0);
  await button(portal, 'Cancel subscription').click();
  await expect(current).toContainText('Cancelled (Active until');
  await portal.close();
  await button(current, 'Reactivate Subscription').click();
  await expect(current).toContainText('Renews on');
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
