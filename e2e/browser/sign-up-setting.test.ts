import { startProduct } from '@chalkpost/testing';
import { expect, test } from './support/fixtures';
import { checkScreen } from './support/screen-check';
import { button, fill, heading } from './support/teacher-steps';

// Its own product, since the setting would spoil the shared one for other tests.
const restricted = test.extend({
  product: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const product = await startProduct({ SIGNUP: 'school.example,college.example' });
      await use(product);
      await product.stop();
    },
    { scope: 'worker', timeout: 240_000 },
  ],
});

restricted('the sign-in screen says who can sign up', async ({ page, product, consoleWatch }) => {
  consoleWatch.allow(/status of 403 .*\/sign-up\/email$/);
  await page.goto('/auth?tab=signup');
  await expect(page.getByLabel('Email', { exact: true })).toHaveAccessibleDescription(
    'Use an address at school.example or college.example.',
  );
  await fill(page, { 'Full Name': 'Eve', Email: 'eve@elsewhere.example', Password: 'correct horse battery' });
  await button(page, 'Create Account').click();
  await expect(page.getByRole('alert')).toHaveText('Use an address at school.example or college.example');

  await product.restart({ SIGNUP: 'closed' });
  await page.reload();
  await expect(page.getByText('Sign-up is closed')).toBeVisible();
  await expect(heading(page, 'Welcome back')).toBeVisible();
  await expect(button(page, 'Sign In')).toBeVisible();
  await expect(page.getByRole('tab')).toHaveCount(0);
  await checkScreen(page, 'login-sign-up-closed');

  await product.restart({ SIGNUP: 'invite' });
  await page.reload();
  await expect(page.getByText('Sign-up is by invitation')).toBeVisible();
  await page.goto(/Make the first one at (\S+)/.exec(product.output())[1]);
  await fill(page, { 'Full Name': 'Ada', Email: 'ada@school.example', Password: 'correct horse battery' });
  await checkScreen(page, 'sign-up-invited');
  await button(page, 'Create Account').click();
  await expect(page.getByText('Please check your email to confirm your account')).toBeVisible();
});
