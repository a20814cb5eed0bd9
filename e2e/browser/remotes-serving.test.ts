import { freePort, Launched } from '@chalkpost/testing';
import { expect, test } from './support/fixtures';
import { goTo, heading } from './support/teacher-steps';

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
