import { uniqueAddress } from '@chalkpost/testing';
import { expect, test } from './support/fixtures';
import { checkScreen } from './support/screen-check';
import { button, fill } from './support/teacher-steps';

test('while mail cannot leave, a teacher sees why, and sign-up promises no mail', async ({
  teacherPage,
  teacher,
  browser,
  product,
  smtp,
}) => {
  const banner = (page) => page.getByRole('complementary', { name: 'Mail delivery' });
  await expect(banner(teacherPage)).toHaveCount(0);
  smtp.refuseMessage = () => '554 Message rejected: Email address is not verified';

  const newcomer = await browser.newPage();
  await newcomer.goto(`${product.url}/auth?tab=signup`);
  await fill(newcomer, { 'Full Name': 'Eve', Email: uniqueAddress('eve'), Password: teacher.password });
  await button(newcomer, 'Create Account').click();
  await expect(newcomer.getByText('We could not send the mail that confirms your account')).toBeVisible();
  await expect(newcomer.getByText('Please check your email')).toHaveCount(0);
  await expect(banner(newcomer)).toHaveText(/^Mail cannot be sent just now\. +Please tell/);
  await newcomer.close();

  await expect(banner(teacherPage)).toContainText('has not verified the sender');
  await checkScreen(teacherPage, 'mail-stopped');

  smtp.refuseMessage = undefined;
  await teacherPage.request.post('/api/auth/request-password-reset', {
    data: { email: teacher.email },
    headers: { origin: product.url },
  });
  await expect(banner(teacherPage)).toHaveCount(0);
});
