import { newBrowser } from '../support/push-stand-in';
import { read } from './support/classroom';
import { afterSignOut } from './support/console-watch';
import { expect, test } from './support/fixtures';
import { checkScreen, savePicture } from './support/screen-check';
import { chooseFromMenu, heading } from './support/teacher-steps';

/** A real subscription would call Google. Nobody hands in here, so the server never posts to this one. */
function standInForPushManager({ endpoint, ...keys }) {
  const subscription = {
    endpoint,
    toJSON: () => ({ keys }),
    unsubscribe: async () => localStorage.removeItem('pushed'),
  };
  PushManager.prototype.getSubscription = async () => (localStorage.getItem('pushed') ? subscription : null);
  PushManager.prototype.subscribe = async ({ applicationServerKey }) => {
    localStorage.setItem('pushed', applicationServerKey);
    return subscription;
  };
}

test.use({ needsNotifications: true });

test('preferences are saved, the calendar feed opens, and push asks the browser', async ({
  teacherPage: page,
  context,
  baseURL,
  consoleWatch,
}) => {
  await context.addInitScript(standInForPushManager, newBrowser().subscription);
  await page.reload();
  const toggle = (name) => page.getByRole('switch', { name });
  const states = () =>
    page
      .getByRole('main')
      .getByRole('switch')
      .evaluateAll((all) => all.map(({ checked }) => checked));
  const subscribedWith = () => page.evaluate(() => localStorage.getItem('pushed'));
  await chooseFromMenu(page, 'Account menu', 'Preferences');
  await expect(heading(page, 'Preferences')).toBeVisible();
  await expect.poll(states).toEqual([true, false, true, false]);

  // Granting nothing refuses everything.
  await context.grantPermissions([]);
  await toggle('Push Notifications').click();
  await expect(page.getByRole('alert')).toContainText('This browser blocks notifications');
  await expect(toggle('Push Notifications')).not.toBeChecked();
  await savePicture(page, 'preferences-blocked');

  await context.grantPermissions(['notifications']);
  await toggle('Push Notifications').click();
  await expect(page.getByText('This browser is set up')).toBeVisible();
  await page.getByRole('button', { name: 'Turn On Feed' }).click();
  const feed = await fetch(await page.getByLabel('Secret Address').inputValue());
  expect(await feed.text()).toContain('BEGIN:VCALENDAR');
  await toggle('Weekly Reports').press('Space');
  await expect(page.getByText('Not saved yet')).toBeVisible();
  await checkScreen(page, 'preferences');
  await page.getByRole('button', { name: 'Save Preferences' }).click();
  await expect(page.getByText('Your preferences have been saved.')).toBeVisible();
  await page.reload();
  await expect.poll(states).toEqual([true, true, false, false]);
  const status = async () => read(page, '/push-subscription');
  expect(await status()).toEqual({ subscribed: true, publicKey: await subscribedWith() });

  // The real service worker, handed a push by the browser's own tools.
  const tools = await context.newCDPSession(page);
  const registered = new Promise((resolve) =>
    tools.on(
      'ServiceWorker.workerRegistrationUpdated',
      ({ registrations: [first] }) => first && resolve(first),
    ),
  );
  await tools.send('ServiceWorker.enable');
  const { registrationId, scopeURL } = await registered;
  expect(scopeURL).toBe(`${baseURL}/`);
  const push = { title: '<b>Mia</b> handed in', body: 'Maps', tag: 'hand-ins-0', path: '/submissions' };
  const [worker] = context.serviceWorkers();
  await worker.evaluate(() => {
    self.registration.showNotification = async (title, { body, tag, data }) =>
      (self.shown = { title, body, tag, ...data });
  });
  await tools.send('ServiceWorker.deliverPushMessage', {
    origin: baseURL,
    registrationId,
    data: JSON.stringify(push),
  });
  await expect.poll(() => worker.evaluate(() => self.shown)).toEqual(push);

  await page.getByRole('button', { name: 'Remove this browser' }).click();
  await expect(page.getByText('This browser is not set up')).toBeVisible();
  expect([(await status()).subscribed, await subscribedWith()]).toEqual([false, null]);
  await page.getByRole('button', { name: 'Add this browser' }).click();
  await expect(page.getByText('This browser is set up')).toBeVisible();

  consoleWatch.allow(afterSignOut);
  await chooseFromMenu(page, 'Account menu', 'Logout');
  await page.waitForURL('/auth');
  expect(await subscribedWith()).toBeNull();
});

test('the app can be put on a home screen, which an iPhone needs for push', async ({ teacherPage: page }) => {
  const devTools = await page.context().newCDPSession(page);
  const { url, errors, data = '' } = await devTools.send('Page.getAppManifest');
  expect(errors).toEqual([]);
  const manifest = JSON.parse(data);
  expect(manifest).toMatchObject({ name: 'Chalkpost', display: 'standalone', start_url: '/', scope: '/' });

  const forIphone = await page.locator('link[rel=apple-touch-icon]').getAttribute('href');
  for (const { src, sizes } of [...manifest.icons, { src: forIphone, sizes: '180x180' }]) {
    const shown = await page.evaluate(async (address) => {
      const image = Object.assign(new Image(), { src: address });
      await image.decode();
      return `${image.width}x${image.height}`;
    }, new URL(src, url).href);
    expect(shown).toBe(sizes);
  }
});
