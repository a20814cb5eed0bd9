import { readFile } from 'node:fs/promises';
import type { Page } from '@playwright/test';
import { strFromU8, unzipSync } from 'fflate';
import { create, createClass, remove, students } from './support/classroom';
import { expect, test } from './support/fixtures';
import { checkScreen } from './support/screen-check';
import { button, chooseFromMenu, dialog, fill, goTo, link } from './support/teacher-steps';

const [amara, leo] = students;

async function downloaded(page: Page, start: () => Promise<unknown>, entry: string) {
  const [download] = await Promise.all([page.waitForEvent('download'), start()]);
  const json = JSON.parse(strFromU8(unzipSync(await readFile(await download.path()))[entry]));
  return { name: download.suggestedFilename(), json };
}

test('a person is exported without the teacher’s notes, and erased', async ({ teacherPage: page }) => {
  await create(page, '/people', { ...amara, notes: 'Sits in front' });
  const deleted = await create(page, '/people', leo);
  await remove(page, `/people/${deleted}`);
  await goTo(page, 'People');

  await chooseFromMenu(page, `Options for ${amara.fullName}`, 'Export Data');
  const asking = dialog(page, 'Export Data');
  await expect(asking).toBeVisible();
  await checkScreen(page, 'export-person');
  const exported = await downloaded(page, () => button(asking, 'Export').click(), 'person.json');
  expect(exported).toMatchObject({ name: 'Amara Okafor.zip', json: { person: amara } });
  expect(JSON.stringify(exported)).not.toContain('Sits in front');

  await link(page, 'Deleted').click();
  await expect(page.getByRole('list', { name: 'Deleted people' }).getByRole('listitem')).toHaveText([
    /Leo Fischer/,
  ]);
  await checkScreen(page, 'deleted-people');
  await button(page, 'Erase Leo Fischer').click();
  const erasing = dialog(page, 'Erase Student');
  await erasing.getByLabel('I understand').check();
  await checkScreen(page, 'erase-person');
  await button(erasing, 'Erase for Good').click();
  await expect(page.getByText('No deleted people')).toBeVisible();
});

test('a teacher downloads the account, and deletes it', async ({
  teacherPage: page,
  teacher,
  consoleWatch,
}) => {
  consoleWatch.allow(/status of 400 .*\/delete-account$/);
  // The open page hears of the change, and asks again.
  consoleWatch.allow(/status of 401 /);
  await createClass(page);
  await page.goto('/account');
  const { name, json } = await downloaded(page, () => link(page, 'Download Account').click(), 'people.json');
  expect([name, json.length]).toEqual([expect.stringMatching(/^Chalkpost account .*\.zip$/), 3]);

  await button(page, 'Delete Account').click();
  const deleting = dialog(page, 'Delete Account');
  await deleting.getByLabel('I understand').check();
  await fill(deleting, { 'Your Password': 'a guess' });
  await button(deleting, 'Delete for Good').click();
  await expect(deleting.getByRole('alert')).toContainText('That is not your password');
  await checkScreen(page, 'delete-account');
  await fill(deleting, { 'Your Password': teacher.password });
  await button(deleting, 'Delete for Good').click();
  await expect(page.getByText('Your account has been deleted.')).toBeVisible();
  expect((await page.request.get('/api/v1/profile')).status()).toBe(401);
});
