import type { Page } from '@playwright/test';
import { expect } from './support/fixtures';
import { checkScreen } from './support/screen-check';
import { test } from './support/students';
import { button } from './support/teacher-steps';

test.use({
  launchOptions: [
    ({ launchOptions }, use) =>
      use({
        ...launchOptions,
        args: [...launchOptions.args, '--use-fake-device-for-media-stream', '--use-fake-ui-for-media-stream'],
      }),
    { scope: 'worker' },
  ],
});

const stopButton = (page: Page) => page.getByRole('button', { name: /^Stop recording \(0:(?!00)/ });

async function expectToPlay(page: Page) {
  await page.locator('audio').evaluate((audio: HTMLAudioElement) => audio.play());
  await expect(page.locator('audio')).toHaveJSProperty('ended', true);
}

test('a student records, listens, discards, records again and hands in', async ({ assign, openPhone }) => {
  const { mail } = await assign('Mia Lee', { type: 'file-upload' });
  const page = await openPhone();
  await page.goto(mail.link);
  await button(page, 'Record sound').dblclick();
  await stopButton(page).click();
  await expectToPlay(page);
  await checkScreen(page, 'student-recorded');
  await page.getByRole('button', { name: /^Remove Recording/ }).click();
  await expect(page.locator('audio')).toHaveCount(0);

  await button(page, 'Record sound').click();
  await expect(stopButton(page)).toBeVisible();
  await button(page, 'Hand in').click();
  await expect(page.getByRole('alert')).toContainText('you are still recording');
  await stopButton(page).click();
  await expect(page.locator('audio')).toHaveCount(1);

  const asked = page.waitForEvent('dialog');
  await page.close({ runBeforeUnload: true });
  await (await asked).dismiss();
  page.on('dialog', (dialog) => expect(dialog.type(), 'a question after handing in').toBeUndefined());
  await button(page, 'Hand in').click();
  await expect(page.getByRole('status')).toContainText('Handed in on time');
  await expectToPlay(page);
});

test('a browser that records only MP4, as Safari does, hands in sound and not video', async ({
  assign,
  openPhone,
}) => {
  const { mail } = await assign('Mia Lee');
  const page = await openPhone();
  await page.addInitScript(() => (MediaRecorder.isTypeSupported = (type) => type === 'audio/mp4'));
  await page.goto(mail.link);
  await button(page, 'Record sound').click();
  await stopButton(page).click();
  await expect(page.locator('audio')).toHaveCount(1);
  await button(page, 'Hand in').click();
  const href = await page.getByRole('link', { name: 'Recording.m4a' }).getAttribute('href');
  const file = await page.request.get(new URL(href, mail.link).href);
  expect(file.headers()['content-type']).toBe('audio/mp4');
});

test('a refused microphone is explained, and the work can still be handed in', async ({
  assign,
  openPhone,
}) => {
  const { mail } = await assign('Mia Lee');
  const page = await openPhone();
  await page.addInitScript(() => {
    navigator.mediaDevices.getUserMedia = () => Promise.reject(new DOMException('Denied', 'NotAllowedError'));
  });
  await page.goto(mail.link);
  await button(page, 'Record sound').click();
  await expect(page.getByRole('alert')).toContainText('not allowed to use the microphone');
  await page.getByLabel('Your answer').fill('In writing');
  await button(page, 'Hand in').click();
  await expect(page.getByRole('status')).toContainText('Handed in on time');
});
