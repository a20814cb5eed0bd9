import { freePort, Launched } from '@chalkpost/testing';
import { expect, test } from './support/fixtures';
import { textFile } from './support/hand-ins';
import { button, card, fill, goTo, heading, link } from './support/teacher-steps';

test('a remote under development runs in the shell on the mock API, with no sign-in', async ({ page }) => {
  const command = [process.execPath, 'tools/serve-remote.js', 'homework-mfe', `--port=${await freePort()}`];
  // A blank outranks a developer's `.env`.
  const serving = new Launched(command, { CHALKPOST_URL: '' }, process.cwd());
  try {
    const address = await serving.ready();
    await page.goto(address);
    await expect(page.getByRole('region', { name: 'Active Homework' })).toContainText('The dagger speech');
    await link(page, 'Create New Homework').click();
    await fill(page, { 'Homework Title': 'Essay', Instructions: 'Write 800 words.' });
    await page.locator('input[type=file]').setInputFiles(textFile('scene.txt'));
    await expect(link(page, 'scene.txt')).toBeVisible();
    await button(page, 'Preview Email').click();
    await expect(page.frameLocator('iframe').getByText('Write 800 words.')).toBeVisible();
    await page.keyboard.press('Escape');
    await button(page, 'Create Homework').click();
    await expect(card(page, 'Essay')).toBeVisible();
    await page.reload();
    await expect(card(page, 'Essay')).toHaveCSS('border-top-style', 'solid');

    const unknown = await page.request.get(`${address}/api/v1/rooms`);
    expect(unknown.status()).toBe(501);
    expect((await unknown.json()).detail).toBe('The mock API has no handler for GET /api/v1/rooms');
  } finally {
    await page.goto('about:blank');
    await serving.end('SIGTERM');
  }
});

test('a remote under development runs inside a built installation', async ({
  teacherPage: page,
  product,
}) => {
  const command = [process.execPath, 'tools/serve-remote.js', 'billing-mfe', `--port=${await freePort()}`];
  const serving = new Launched(command, { CHALKPOST_URL: product.url }, process.cwd());
  try {
    await expect.poll(() => serving.output).toContain('billing-mfe is ready');
    const address = /at (http\S+)\n/.exec(serving.output)?.[1];
    await Promise.all([
      page.waitForRequest(`${address}/remotes/billing/assets/entry.js`),
      page.goto(`${address}/account`),
    ]);
    await expect(heading(page, 'Account & Billing')).toBeVisible();
    await goTo(page, 'Groups');

    const post = (origin = '') =>
      page.request.post(`${address}/api/v1/groups`, { data: { name: 'Choir' }, headers: { origin } });
    expect((await post('https://elsewhere.example')).status()).toBe(403);
    await expect(await post(address)).toBeOK();
    await page.goto('about:blank');
  } finally {
    await serving.end('SIGTERM');
  }
});
