import { readFile } from 'node:fs/promises';
import { startOidcServer, startSmsGateway, type OidcServer, type SmsGateway } from '@chalkpost/testing';
import type { Locator, Page } from '@playwright/test';
import jsQR from 'jsqr';
import { URI } from 'otpauth';
import { expect, test } from './support/fixtures';
import { checkScreen } from './support/screen-check';
import { button, dialog, expectNotice, fill, heading, signIn } from './support/teacher-steps';

/** Reads the pixels on the screen, as a phone's camera does. */
async function scan(picture: Locator) {
  const png = (await picture.screenshot()).toString('base64');
  const { pixels, width, height } = await picture.page().evaluate(async (png) => {
    const image = Object.assign(new Image(), { src: `data:image/png;base64,${png}` });
    await image.decode();
    const { width, height } = image;
    const canvas = new OffscreenCanvas(width, height).getContext('2d');
    if (!canvas) throw new Error('This browser has no canvas');
    canvas.drawImage(image, 0, 0);
    return { pixels: canvas.getImageData(0, 0, width, height).data.join(), width, height };
  }, png);
  return jsQR(Uint8ClampedArray.from(pixels.split(','), Number), width, height)?.data ?? '';
}

async function comeBackSignedOut(page: Page) {
  await page.goto('about:blank');
  await page.context().clearCookies();
  await page.goto('/account/security');
}

async function enter(place: Page | Locator, fields: Record<string, string>, action: string) {
  await fill(place, fields);
  await button(place, action).click();
}

test('an authenticator app is set up from the QR code, and asked for at each sign-in', async ({
  teacherPage: page,
  teacher,
  consoleWatch,
}) => {
  consoleWatch.allow(/status of 40[03] .*\/api\/auth\/(sign-in\/email|second-factor\/verify)/);
  await page.goto('/account/security');
  await button(page, 'Set Up Authenticator App').click();
  const setUp = dialog(page, 'Set Up Authenticator App');
  await enter(setUp, { 'Your Password': teacher.password }, 'Continue');
  const app = URI.parse(await scan(setUp.getByRole('img', { name: 'QR code for your app' })));
  expect((await setUp.locator('code').innerText()).replaceAll(' ', '')).toBe(app.secret.base32);
  await checkScreen(page, 'factor-qr');
  const firstCode = app.generate();
  await enter(setUp, { Code: firstCode }, 'Turn On');

  const saving = dialog(page, 'Save Your Backup Codes');
  await expect(saving.getByRole('listitem')).toHaveCount(10);
  const backupCodes = await saving.getByRole('listitem').allInnerTexts();
  const [download] = await Promise.all([page.waitForEvent('download'), button(saving, 'Download').click()]);
  expect(await readFile(await download.path(), 'utf8')).toContain(backupCodes.join('\n'));
  await checkScreen(page, 'factor-backup-codes');
  await button(saving, 'Done').click();
  await expect(page.getByText('10 codes left')).toBeVisible();

  await comeBackSignedOut(page);
  await signIn(page, teacher);
  await enter(page, { Code: firstCode }, 'Verify');
  await expect(page.getByRole('alert')).toHaveText('That code is wrong, or has been used already.');
  await checkScreen(page, 'factor-second-step');
  await enter(page, { Code: app.generate({ timestamp: Date.now() + 30_000 }) }, 'Verify');
  await expect(heading(page, 'Security')).toBeVisible();

  await button(page, 'Renew Codes').click();
  await enter(dialog(page, 'Renew Backup Codes'), { 'Your Password': teacher.password }, 'Renew');
  await button(saving, 'Done').click();
  await button(page, 'Turn Off Authenticator App').click();
  await enter(page.getByRole('dialog'), { 'Your Password': teacher.password }, 'Turn Off');
  await expect(button(page, 'Set Up Authenticator App')).toBeVisible();
});

test.describe('with a provider and an SMS gateway', () => {
  let provider: OidcServer;
  let gateway: SmsGateway;

  test.beforeAll(async ({ product }) => {
    [provider, gateway] = [await startOidcServer(product.url), await startSmsGateway()];
    await product.restart({ ...provider.settings, SMS_URL: gateway.url });
  });

  test.afterAll(async ({ product }) => {
    const names = [...Object.keys(provider.settings), 'SMS_URL'];
    await product.restart(Object.fromEntries(names.map((name) => [name, undefined])));
    await Promise.all([provider.stop(), gateway.stop()]);
  });

  test('a linked identity signs in, and is asked for the texted code', async ({
    teacherPage: page,
    teacher,
  }) => {
    const { sub, email } = provider.addPerson({ email: teacher.email });
    const password = { 'Your Password': teacher.password };
    await page.goto('/account/security');
    await button(page, 'Link Identity').click();
    await enter(dialog(page, 'Link Hillside ID'), password, 'Continue');
    await enter(page, { User: sub }, 'Log in');
    await expect(page.getByText('Your identity is linked.')).toBeVisible();

    await button(page, 'Set Up Text Messages').click();
    const setUp = dialog(page, 'Set Up Text Messages');
    await enter(setUp, { 'Phone Number': '+44 7700 900123', ...password }, 'Send Code');
    await expect(setUp).toContainText('We have sent a code to +447700900123.');
    await enter(setUp, { Code: gateway.lastCode() ?? '' }, 'Turn On');
    await button(page, 'Done').click();
    await expect(page.getByText('10 codes left')).toBeVisible();
    await checkScreen(page, 'factor-sections');

    await comeBackSignedOut(page);
    await button(page, 'Continue with Hillside ID').click();
    await enter(page, { User: sub }, 'Log in');
    await button(page, 'Text a code to the number ending in 123').click();
    await expect(page.getByText('A code is on its way.')).toBeVisible();
    await enter(page, { Code: gateway.lastCode() ?? '' }, 'Verify');

    await button(page, `Unlink ${email}`).click();
    await enter(dialog(page, 'Unlink Identity'), password, 'Unlink');
    await expectNotice(page, 'Identity Unlinked');
  });
});
