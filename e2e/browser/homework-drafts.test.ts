import { uniqueAddress } from '@chalkpost/testing';
import { createClass, homework } from './support/classroom';
import { afterSignOut } from './support/console-watch';
import { expect, test } from './support/fixtures';
import { loseNextAnswer } from './support/lost-answer';
import { checkScreen } from './support/screen-check';
import {
  button,
  card,
  chooseFromMenu,
  expectNotice,
  fill,
  goTo,
  link,
  signIn,
} from './support/teacher-steps';

const createPage = '/homework/create-assignment';
const essay = 'word '.repeat(800);

test('a draft outlives a lost answer and a reload, and is saved once', async ({
  teacherPage: page,
  consoleWatch,
}) => {
  consoleWatch.allow(/ERR_CONNECTION_RESET .*\/assignments$/);
  await page.goto(createPage);
  await fill(page, { 'Homework Title': 'Essay', Instructions: essay });
  await loseNextAnswer(page, '/assignments');
  await button(page, 'Create Homework').click();
  await expect(page.getByRole('alert')).toContainText('could not be reached');

  await page.reload();
  await expect(page.getByLabel('Instructions')).toHaveValue(essay);
  await checkScreen(page, 'draft-restored');
  await button(page, 'Create Homework').click();
  await expectNotice(page, 'Homework created successfully!');
  await expect(page.getByRole('article')).toHaveCount(1);

  await link(page, 'Create Homework').click();
  await expect(page.getByLabel('Instructions')).toBeEmpty();
});

test('a draft waits for its own teacher, and no other sees it', async ({
  teacherPage: page,
  teacher,
  enrol,
  consoleWatch,
}) => {
  consoleWatch.allow(afterSignOut);
  await page.goto(createPage);
  await fill(page, { Instructions: essay });
  await chooseFromMenu(page, 'Account menu', 'Logout');
  await expect(button(page, 'Sign In')).toBeVisible();

  await enrol({ ...teacher, name: 'Omar Said', email: uniqueAddress('omar') });
  await page.goto(createPage);
  await expect(page.getByLabel('Instructions')).toBeEmpty();

  await page.context().clearCookies();
  await page.reload();
  await signIn(page, teacher);
  await expect(page.getByLabel('Instructions')).toHaveValue(essay);
});

test('an edit is discarded, then made and saved', async ({ teacherPage: page }) => {
  await createClass(page);
  await goTo(page, 'Homework');
  await link(card(page, homework.title), 'Edit').click();
  await expect(page.getByLabel('Homework Title')).toHaveValue(homework.title);
  await checkScreen(page, 'edit-homework');
  await fill(page, { 'Homework Title': 'A false start' });
  await page.reload();
  await button(page, 'Discard Draft').click();
  await expect(page.getByLabel('Homework Title')).toHaveValue(homework.title);

  await fill(page, { 'Homework Title': 'Macbeth, Act 3' });
  await button(page, 'Save Changes').click();
  await expectNotice(page, 'Assignment updated successfully');
  await expect(card(page, 'Macbeth, Act 3')).toBeVisible();
});

test('an expired sign-in returns to the same page and draft', async ({
  teacherPage: page,
  teacher,
  consoleWatch,
}) => {
  consoleWatch.allow(afterSignOut);
  await page.goto(createPage);
  await fill(page, { 'Homework Title': 'Essay', Instructions: essay });
  // Otherwise the preview's request could be the one that meets the expiry.
  await expect(page.getByRole('group', { name: 'As students see it' })).toContainText(essay.slice(0, 10));
  await page.context().clearCookies();
  await button(page, 'Create Homework').click();

  await signIn(page, teacher);
  await expect(page.getByLabel('Instructions')).toHaveValue(essay);
  await button(page, 'Create Homework').click();
  await expect(card(page, 'Essay')).toBeVisible();
});
