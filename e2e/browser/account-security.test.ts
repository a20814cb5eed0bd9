import { uniqueAddress } from '@chalkpost/testing';
import { request, type Page } from '@playwright/test';
import { expect, test } from './support/fixtures';
import { checkScreen } from './support/screen-check';
import { button, dialog, expectNotice, fill, signIn, type Teacher } from './support/teacher-steps';

const IPHONE =
  'Mozilla/5.0 (iPhone; CPU iPhone OS 17_4 like Mac OS X) AppleWebKit/605.1.15 (KHTML, like Gecko) Version/17.4 Mobile/15E148 Safari/604.1';

const rowsOf = (page: Page, list: string) => page.getByRole('list', { name: list }).getByRole('listitem');

/** Answers with a way to ask whether it is still signed in. */
async function signInElsewhere(baseURL: string, { email, password }: Teacher, userAgent = IPHONE) {
  const device = await request.newContext({ baseURL, userAgent });
  await expect(await device.post('/api/auth/sign-in/email', { data: { email, password } })).toBeOK();
  return async () => (await device.get('/api/v1/profile')).ok();
}

test('a teacher makes and revokes an API key, signs devices out, and changes the password', async ({
  teacherPage: page,
  teacher,
  product,
  request: program,
}) => {
  await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
  const phoneIsIn = await signInElsewhere(product.url, teacher);
  const otherIsIn = await signInElsewhere(product.url, teacher, 'unheard-of');
  await page.goto('/account/security');
  const devices = rowsOf(page, 'Signed-in devices');
  await expect(devices).toHaveText([/This device/, /Unknown device/, /Safari on iOS/]);

  await page.getByText('Advanced').click();
  await button(page, 'New Key').click();
  await fill(dialog(page, 'New API Key'), { Name: 'Register' });
  await page.getByLabel('Access').selectOption('Read only');
  await button(page, 'Create Key').click();
  await button(dialog(page, 'Copy Your API Key'), 'Copy').click();
  await expect(page.getByText('Copied.')).toBeVisible();
  await checkScreen(page, 'security-new-key');
  const key = await page.evaluate(() => navigator.clipboard.readText());
  const status = async () =>
    (await program.get('/api/v1/people', { headers: { 'x-api-key': key } })).status();
  await button(page, 'Done').click();
  await expect(rowsOf(page, 'API keys')).toHaveText([/Register.*Read only · Never used · Expires/]);
  expect(await page.content()).not.toContain(key);
  expect(await status()).toBe(200);
  await checkScreen(page, 'security');
  await button(page, 'Revoke Register').click();
  await button(dialog(page, 'Revoke API Key'), 'Revoke').click();
  await expectNotice(page, 'Key Revoked');
  expect(await status()).toBe(401);

  await button(page, 'Sign Out Safari on iOS').click();
  await button(dialog(page, 'Sign Out Device'), 'Sign Out').click();
  await expect(devices).toHaveCount(2);
  expect([await phoneIsIn(), await otherIsIn()]).toEqual([false, true]);
  await button(page, 'Sign Out Others').click();
  await button(dialog(page, 'Sign Out Other Devices'), 'Sign Out').click();
  await expectNotice(page, 'Only this device is signed in.');
  expect(await otherIsIn()).toBe(false);

  const password = 'a much better secret';
  await button(page, 'Change Password').click();
  const change = dialog(page, 'Change Password');
  await fill(change, { 'New Password': password, 'Current Password': teacher.password });
  await checkScreen(page, 'security-password');
  await button(change, 'Save Password').click();
  await expectNotice(page, 'Password Saved');
  await signInElsewhere(product.url, { ...teacher, password });
});

test('a new address counts once it is confirmed, also from a browser that was signed out', async ({
  teacherPage: page,
  teacher,
  smtp,
}) => {
  async function askFor(email: string) {
    await button(page, 'Change Email').click();
    await fill(dialog(page, 'Change Email'), { 'New Email': email, 'Your Password': teacher.password });
    await button(page, 'Send Confirmation').click();
    await expectNotice(page, `We have written to ${email}.`);
    return (await smtp.waitFor(email)).link;
  }
  const rows = rowsOf(page, 'Email and password');
  await page.goto('/account/security');
  const canceledLink = await askFor(uniqueAddress('mistyped'));
  await button(page, 'Cancel Change').click();
  await expect(rows).toHaveCount(2);
  await page.goto(canceledLink);
  await button(dialog(page, 'Nothing to Confirm'), 'OK').click();

  const email = uniqueAddress('moved');
  const link = await askFor(email);
  await expect(rows).toContainText([teacher.email, `${email}Not confirmed yet`, 'Password']);
  await page.goto('about:blank');
  await page.context().clearCookies();
  await page.goto(link);
  await signIn(page, teacher);
  await expect(dialog(page, 'Confirm New Email')).toContainText(email);
  await checkScreen(page, 'security-confirm-address');
  await button(page, 'Use This Email').click();
  await expectNotice(page, 'Email Changed');
  await expect(rows).toHaveText([new RegExp(`^${email}You sign in`), /^Password/]);
  await expect(page.getByRole('dialog')).toHaveCount(0);
});
