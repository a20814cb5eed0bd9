import { afterSignOut } from './support/console-watch';
import { expect, test } from './support/fixtures';
import { checkScreen } from './support/screen-check';
import { button, card, chooseFromMenu, fill, signIn } from './support/teacher-steps';

const createPage = '/homework/create-assignment';
const essay = 'word '.repeat(800);

test('a draft outlives a sign-out, and an expired sign-in returns to it', async ({
  teacherPage: page,
  teacher,
  consoleWatch,
}) => {
  consoleWatch.allow(afterSignOut);
  await page.goto(createPage);
  await fill(page, { 'Homework Title': 'Essay', Instructions: essay });
  await chooseFromMenu(page, 'Account menu', 'Logout');
  await expect(button(page, 'Sign In')).toBeVisible();
  await page.goto(createPage);
  await signIn(page, teacher);
  await expect(page.getByLabel('Instructions')).toHaveValue(essay);
  await checkScreen(page, 'draft-restored');

  // Otherwise the preview's request could be the one that meets the expiry.
  await expect(page.getByRole('group', { name: 'As students see it' })).toContainText(essay.slice(0, 10));
  await page.context().clearCookies();
  await button(page, 'Create Homework').click();

  await signIn(page, teacher);
  await expect(page.getByLabel('Instructions')).toHaveValue(essay);
  await button(page, 'Create Homework').click();
  await expect(card(page, 'Essay')).toBeVisible();
});
