import type { Page } from '@playwright/test';
import { afterSignOut } from './support/console-watch';
import { expect, test } from './support/fixtures';
import { checkScreen } from './support/screen-check';
import { button, chooseFromMenu, fill, heading, link, signIn, signUp } from './support/teacher-steps';

test.use({ mail: 'mailbox' });

/** Follows the banner to the local mailbox, and the link in the newest such mail. It opens in a new tab. */
async function followMail(page: Page, subject: string, action: string) {
  await link(page, 'Open the local mailbox').click();
  const message = page.getByRole('link', { name: subject }).first();
  await expect(async () => {
    await page.reload();
    expect(await message.count()).toBe(1);
  }).toPass();
  await message.click();
  const [opened] = await Promise.all([
    page.context().waitForEvent('page'),
    page.getByTitle('Message').contentFrame().getByRole('link', { name: action }).click(),
  ]);
  return opened;
}

test('a teacher confirms by the local mailbox, signs out, and resets the password', async ({
  page,
  product,
  teacher,
  consoleWatch,
}) => {
  consoleWatch.allow(/status of 40[13] .*\/sign-in\/email$/);
  consoleWatch.allow(afterSignOut);
  await page.goto(product.printedUrl);
  await expect(button(page, 'Sign In')).toBeVisible();
  await checkScreen(page, 'login');

  await signUp(page, teacher);
  await signIn(page, teacher);
  await expect(page.getByRole('alert')).toContainText('confirm your email first');

  const confirmed = await followMail(page, 'Confirm your Chalkpost account', 'Confirm my address');
  await expect(confirmed.getByText('Your email is confirmed.')).toBeVisible();
  await signIn(confirmed, teacher);
  await expect(heading(confirmed, 'Dashboard')).toBeVisible();
  await expect(confirmed.getByText('Mail is not leaving this computer.')).toBeVisible();

  await chooseFromMenu(confirmed, 'Account menu', 'Support');
  await expect(confirmed.getByText('No mail server is set up')).toBeVisible();
  await chooseFromMenu(confirmed, 'Account menu', 'Logout');
  await link(confirmed, 'Forgot your password?').click();
  await expect(heading(confirmed, 'Reset your password')).toBeVisible();
  await fill(confirmed, { Email: teacher.email });
  await checkScreen(confirmed, 'forgot-password');
  await button(confirmed, 'Send Reset Link').click();
  await expect(confirmed.getByText('a link is on its way')).toBeVisible();

  const reset = await followMail(confirmed, 'Reset your Chalkpost password', 'Choose a new password');
  await fill(reset, { 'New Password': 'a much better secret' });
  await checkScreen(reset, 'new-password');
  await button(reset, 'Set New Password').click();
  await expect(reset.getByText('Your password has been changed.')).toBeVisible();

  await reset.goto('/groups?new');
  await signIn(reset, teacher);
  await expect(reset.getByRole('alert')).toContainText('Invalid email or password');
  await signIn(reset, { ...teacher, password: 'a much better secret' });
  await expect(reset.getByRole('dialog', { name: 'Create New Group' })).toBeVisible();
});

test('a link that is no longer valid says so', async ({ page }) => {
  await page.goto(
    `/api/auth/verify-email?${new URLSearchParams({ token: 'old', callbackURL: '/auth?confirmed=1' })}`,
  );
  await expect(page.getByText('This link has expired or is not valid.')).toBeVisible();

  await page.goto(`/api/auth/reset-password/old?${new URLSearchParams({ callbackURL: '/auth?tab=reset' })}`);
  await expect(page.getByText('This link has expired or was already used.')).toBeVisible();
  await expect(button(page, 'Send Reset Link')).toBeVisible();
});
