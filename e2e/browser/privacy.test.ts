import { readFile } from 'node:fs/promises';
import type { Page } from '@playwright/test';
import { strFromU8, unzipSync } from 'fflate';
import { create, createClass, students } from './support/classroom';
import { expect, test } from './support/fixtures';
import { checkScreen } from './support/screen-check';
import { button, card, chooseFromMenu, dialog, expectNotice, fill, link } from './support/teacher-steps';

const [amara, leo] = students;

async function downloaded(page: Page, start: () => Promise<unknown>, entry: string) {
  const [download] = await Promise.all([page.waitForEvent('download'), start()]);
  const json = JSON.parse(strFromU8(unzipSync(await readFile(await download.path()))[entry]));
  return { name: download.suggestedFilename(), json };
}

test('a person is exported and erased, and so is one who was deleted before', async ({
  teacherPage: page,
}) => {
  await createClass(page);
  await page.goto('/people');
  const choose = (item: string, { fullName } = amara) =>
    chooseFromMenu(page, `Options for ${fullName}`, item);
  const stored = () => page.evaluate(() => JSON.stringify(localStorage));
  expect(await downloaded(page, () => choose('Export Data'), 'person.json')).toMatchObject({
    name: 'Amara Okafor.zip',
    json: { person: amara },
  });
  await choose('Edit Name');
  await fill(dialog(page, 'Edit Student'), { Notes: 'Never saved' });
  await page.goto('/people');
  expect(await stored()).toContain('Never saved');

  await choose('Erase');
  const erasing = dialog(page, 'Erase Student');
  await expect(button(erasing, 'Erase for Good')).toBeDisabled();
  await erasing.getByLabel('I understand').check();
  await checkScreen(page, 'erase-person');
  await button(erasing, 'Erase for Good').click();
  await expectNotice(page, 'The student has been erased');
  await expect(card(page, amara.fullName)).toHaveCount(0);
  expect(await stored()).not.toContain('Never saved');

  await choose('Delete', leo);
  await button(dialog(page, 'Delete Student'), 'Delete').click();
  await expect(page.getByRole('article')).toHaveCount(1);
  await checkScreen(page, 'people-after-erasing');
  await link(page, 'Deleted').click();
  await expect(page.getByRole('list', { name: 'Deleted people' }).getByRole('listitem')).toHaveText([
    /Leo Fischer/,
  ]);
  await checkScreen(page, 'deleted-people');
  const { json } = await downloaded(
    page,
    () => button(page, 'Export Data of Leo Fischer').click(),
    'person.json',
  );
  expect(json.person).toMatchObject(leo);
  await button(page, 'Erase Leo Fischer').click();
  await erasing.getByLabel('I understand').check();
  await button(erasing, 'Erase for Good').click();
  await expect(page.getByText('No deleted people')).toBeVisible();
});

test('notes are in a person’s export only when they are ticked', async ({ teacherPage: page }) => {
  await create(page, '/people', { ...amara, notes: 'Sits in front' });
  await page.goto('/people');
  const asking = dialog(page, 'Export Data');
  const exported = async () =>
    JSON.stringify(await downloaded(page, () => button(asking, 'Export').click(), 'person.json'));

  await chooseFromMenu(page, `Options for ${amara.fullName}`, 'Export Data');
  await checkScreen(page, 'export-person');
  expect(await exported()).not.toContain('Sits in front');
  await chooseFromMenu(page, `Options for ${amara.fullName}`, 'Export Data');
  await asking.getByLabel('Include my notes in the export').check();
  expect(await exported()).toContain('Sits in front');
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
  await checkScreen(page, 'your-data');

  await button(page, 'Delete Account').click();
  const deleting = dialog(page, 'Delete Account');
  await expect(button(deleting, 'Delete for Good')).toBeDisabled();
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
