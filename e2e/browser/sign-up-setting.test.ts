import { startProduct } from '@chalkpost/testing';
import { expect, test } from './support/fixtures';
import { checkScreen } from './support/screen-check';
import { button, fill } from './support/teacher-steps';

// Its own product, since the setting would spoil the shared one for other tests.
const restricted = test.extend({
  product: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const product = await startProduct({ SIGNUP: 'invite' });
      await use(product);
      await product.stop();
    },
    { scope: 'worker', timeout: 240_000 },
  ],
});

restricted('the first account is made by the link that the server prints', async ({ page, product }) => {
  await page.goto('/auth');
  await expect(page.getByText('Sign-up is by invitation')).toBeVisible();
  await checkScreen(page, 'login-sign-up-closed');
  await page.goto(/Make the first one at (\S+)/.exec(product.output())[1]);
  await fill(page, { 'Full Name': 'Ada', Email: 'ada@school.example', Password: 'correct horse battery' });
  await checkScreen(page, 'sign-up-invited');
  await button(page, 'Create Account').click();
  await expect(page.getByText('Please check your email to confirm your account')).toBeVisible();
});
