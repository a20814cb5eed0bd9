import { expect, test } from './support/fixtures';
import { checkScreen, phone, savePicture } from './support/screen-check';
import { button, chooseFromMenu, dialog, expectNotice, heading, link } from './support/teacher-steps';

test('the sidebar collapses and remembers it, and is a drawer on a phone', async ({ teacherPage: page }) => {
  const toggle = button(page, 'Toggle sidebar');
  await expect(toggle).toHaveAttribute('aria-expanded', 'true');
  await page.keyboard.press('Control+b');
  await page.reload();
  await expect(toggle).toHaveAttribute('aria-expanded', 'false');
  const cookie = (await page.context().cookies()).find(({ name }) => name === 'sidebar_state');
  expect(((cookie?.expires ?? 0) - Date.now() / 1000) / 86_400).toBeCloseTo(7, 1);
  await button(page, 'Account menu').click();
  await checkScreen(page, 'collapsed-with-menu');
  await page.keyboard.press('Escape');

  await page.setViewportSize(phone);
  await expect(page.getByRole('navigation')).toBeHidden();
  await toggle.click();
  await savePicture(page, 'drawer-360-light');
  await link(dialog(page, 'Menu'), 'Groups').click();
  await expect(heading(page, 'Groups')).toBeVisible();
  await expect(dialog(page, 'Menu')).toBeHidden();
});

test('every app adds to the sidebar, and the beta switch reaches them all', async ({ teacherPage: page }) => {
  const entries = page.getByRole('navigation').getByRole('link');
  const pending = page.getByRole('group', { name: 'Pending Submissions' });
  const always = [
    'Dashboard',
    'Inbox',
    'Sent',
    'Homework',
    'People',
    'Groups',
    'Gradebook',
    'Activity',
    'Insights',
    'History',
  ];
  await expect(entries).toHaveText(always);
  await expect(link(page, 'View Submissions')).toBeVisible();
  await expect(pending).toBeHidden();

  await chooseFromMenu(page, 'Account menu', 'Preferences');
  await page.getByRole('switch', { name: 'Beta Features' }).check();
  await button(page, 'Save Preferences').click();
  await expectNotice(page, 'Your preferences have been saved.');
  await page.goto('/');
  await expect(entries).toHaveText(always.toSpliced(7, 0, 'Submissions'));
  await expect(pending).toBeVisible();

  await chooseFromMenu(page, 'Account menu', 'Support');
  await expect(page.getByRole('region', { name: 'System Status' })).toContainText('All systems operational');
  await expect(page.getByRole('region', { name: 'Contact Support' })).toContainText('ask whoever runs this');
  await checkScreen(page, 'support');
});

test('an unknown address under a remote shows the 404 page, and unknown homework the way back', async ({
  teacherPage: page,
  consoleWatch,
}) => {
  await page.goto('/homework/nowhere');
  await expect(page.getByText('Oops! Page not found')).toBeVisible();
  await checkScreen(page, 'not-found');

  consoleWatch.allow(/status of 404 .*\/assignments\//);
  await page.goto(`/homework/assignment/${crypto.randomUUID()}`);
  await expect(page.getByRole('alert')).toContainText('Failed to load assignment details');
  await checkScreen(page, 'homework-not-found');
  await link(page, 'Back to Homework').click();
  await expect(heading(page, 'Homework')).toBeVisible();
});
