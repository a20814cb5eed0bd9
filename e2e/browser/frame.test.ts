import { create } from './support/classroom';
import { expect, test } from './support/fixtures';
import { checkScreen, phone } from './support/screen-check';
import {
  button,
  chooseFromMenu,
  dialog,
  expectNotice,
  fill,
  goTo,
  heading,
  link,
} from './support/teacher-steps';

test('the sidebar collapses and remembers it, and is a drawer on a phone', async ({ teacherPage: page }) => {
  const toggle = button(page, 'Toggle sidebar');
  await expect(toggle).toHaveAttribute('aria-expanded', 'true');
  await page.keyboard.press('Control+b');
  await page.reload();
  await expect(toggle).toHaveAttribute('aria-expanded', 'false');
  await button(page, 'Account menu').click();
  await checkScreen(page, 'collapsed-with-menu');
  await page.keyboard.press('Escape');

  await page.setViewportSize(phone);
  await expect(page.getByRole('navigation')).toBeHidden();
  await toggle.click();
  await page.screenshot({ path: 'test-results/screens/drawer-360-light.png' });
  await link(dialog(page, 'Menu'), 'Groups').click();
  await expect(heading(page, 'Groups')).toBeVisible();
  await expect(dialog(page, 'Menu')).toBeHidden();
});

test('an unknown address shows the 404 page, also under a remote', async ({ teacherPage: page }) => {
  for (const address of ['/nowhere', '/homework/nowhere']) {
    await page.goto(address);
    await expect(page.getByText('Oops! Page not found')).toBeVisible();
  }
  await checkScreen(page, 'not-found');
});

test('unknown homework says so, and offers the way back', async ({ teacherPage: page, consoleWatch }) => {
  consoleWatch.allow(/status of 404 .*\/assignments\//);
  await page.goto(`/homework/assignment/${crypto.randomUUID()}`);
  await expect(page.getByRole('alert')).toContainText('Failed to load assignment details');
  await link(page, 'Back to Homework').click();
  await expect(heading(page, 'Homework')).toBeVisible();
});

test('the profile is checked and saved', async ({ teacherPage: page }) => {
  await chooseFromMenu(page, 'Account menu', 'Profile Settings');
  await expect(page.getByLabel('Time Zone')).toHaveValue('Europe/London');
  await fill(page, { 'Full Name': ' ' });
  await button(page, 'Save Changes').click();
  await expect(page.getByRole('alert')).toHaveText('Name cannot be empty');

  await fill(page, { 'Full Name': 'Hannah Reed', 'Display Name': 'Ms Reed' });
  await button(page, 'Save Changes').click();
  await expectNotice(page, 'Your profile has been saved successfully.');
  await page.reload();
  await expect(page.getByLabel('Display Name')).toHaveValue('Ms Reed');
  await checkScreen(page, 'profile');
});

test('activity arrives live, and loads more', async ({ teacherPage: page }) => {
  await goTo(page, 'Activity');
  await expect(page.getByText('No recent activity found')).toBeVisible();
  for (let number = 1; number <= 27; number++) await create(page, '/groups', { name: `Set ${number}` });

  const entries = page.getByRole('main').getByRole('listitem');
  await expect(entries.first()).toContainText('Set 27');
  await expect(entries).toHaveCount(25);
  await checkScreen(page, 'activity');
  await button(page, 'Load More').click();
  await expect(entries).toHaveCount(27);
});
