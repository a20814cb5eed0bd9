import { createClass, groupName, homework } from './support/classroom';
import { expect, test } from './support/fixtures';
import { checkScreen } from './support/screen-check';
import { button, card, dialog, goTo, heading } from './support/teacher-steps';

const failure = 'This part of Chalkpost could not be loaded';

for (const [part, files] of Object.entries({ manifest: '**', scripts: 'assets/*.js*' })) {
  test(`a remote without its ${part} costs only its own screens, and recovers`, async ({
    teacherPage: page,
    consoleWatch,
  }) => {
    consoleWatch.allow(/\/remotes\/homework\//);
    await createClass(page);
    await page.route(`**/remotes/homework/${files}`, (route) => route.abort());

    await goTo(page, 'Groups');
    await button(card(page, groupName), 'Assign Homework').click();
    await expect(dialog(page, 'Something went wrong')).toContainText(failure);
    await page.keyboard.press('Escape');

    await page.getByRole('link', { name: 'Homework' }).click();
    await expect(page.getByRole('alert')).toContainText(failure);
    await checkScreen(page, 'dead-remote');

    await page.unrouteAll();
    await button(page, 'Try Again').click();
    await expect(card(page, homework.title)).toBeVisible();
  });
}

test('a remote that never answers is given up on', async ({ teacherPage: page, consoleWatch }) => {
  consoleWatch.allow(/took too long/);
  await page.clock.install();
  await page.route('**/remotes/billing/manifest.json', () => {}, { times: 1 });
  await Promise.all([page.waitForRequest('**/remotes/billing/manifest.json'), page.goto('/account')]);
  await expect(page.getByRole('main')).toHaveText('Loading...');
  await expect(button(page, 'Account menu')).toBeVisible();
  await page.clock.fastForward(10_000);
  await expect(page.getByRole('alert')).toContainText(failure);

  await button(page, 'Try Again').click();
  await expect(heading(page, 'Account & Billing')).toBeVisible();
});

test('a remote built for a newer shell is not run', async ({ teacherPage: page, consoleWatch }) => {
  consoleWatch.allow(/needs contract version 999/);
  const { container } = await (await page.request.get('/remotes/billing/manifest.json')).json();
  await page.route('**/remotes/billing/assets/entry.*.js', (route) =>
    route.fulfill({
      contentType: 'text/javascript',
      body:
        'self[' +
        JSON.stringify(container) +
        '] = { init() {}, get: async () => () => ({ default: { contractVersion: 999 } }) }',
    }),
  );
  await page.goto('/account');
  await expect(page.getByRole('alert')).toContainText(
    'It does not fit the version of the page that you have open',
  );
});
