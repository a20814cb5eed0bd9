import type { Page } from '@playwright/test';
import { create, createClass, groupName, inDays, read } from './support/classroom';
import { countClicks } from './support/clicks';
import { expect, test } from './support/fixtures';
import { checkScreen } from './support/screen-check';
import { button, card, dialog, expectNotice, goTo, heading, link } from './support/teacher-steps';

const membersOf = async (page: Page, groupId: string) =>
  (await read(page, `/groups/${groupId}/members`)).items.map(({ fullName }) => fullName);
const tick = (page: Page, name: string) => page.getByRole('checkbox', { name: `Select ${name}` });

test('moves 30 pupils to another class in 4 clicks', async ({ teacherPage: page }) => {
  const from = await create(page, '/groups', { name: 'Year 7' });
  const to = await create(page, '/groups', { name: 'Year 8' });
  const pupil = (number) => ({
    fullName: `Pupil ${number}`,
    email: `pupil${number}@example.org`,
    groupIds: [from],
  });
  await Promise.all(Array.from({ length: 30 }, (_, index) => create(page, '/people', pupil(index + 1))));
  await page.goto('/');
  await expect(heading(page, 'Dashboard')).toBeVisible();

  const clicks = await countClicks(page);
  await goTo(page, 'Groups');
  await button(card(page, 'Year 7'), 'Move Students').click();
  const moving = dialog(page, 'Move Students from Year 7');
  await moving.getByRole('radio', { name: 'Year 8' }).click();
  await checkScreen(page, 'move-students');
  await button(moving, 'Move').click();
  await expectNotice(page, '30 people have been moved to Year 8');
  expect(await clicks()).toBeLessThanOrEqual(4);
  expect([(await membersOf(page, from)).length, (await membersOf(page, to)).length]).toEqual([0, 30]);
});

test('moves some pupils from the table by keyboard, and undoes it', async ({ teacherPage: page }) => {
  const { groupId, assignmentId } = await createClass(page);
  const drama = await create(page, '/groups', { name: 'Drama' });
  await create(page, '/instances', { assignmentId, groupId, dueDate: inDays(7) });
  await goTo(page, 'People');
  await page.getByRole('radio', { name: 'Table' }).click();
  await tick(page, 'Amara Okafor').click();
  for (const key of ['j', 'j', 'x']) await page.keyboard.press(key);
  await expect(page.getByText('2 people selected')).toBeVisible();
  await checkScreen(page, 'people-table');

  await button(page, 'Move to Group').click();
  const moving = dialog(page, 'Move 2 people to Another Group');
  await expect(moving).toContainText(`They leave ${groupName}.`);
  await moving.getByRole('radio', { name: 'Drama' }).click();
  await button(moving, 'Move').click();
  const mia = page.getByRole('row').filter({ hasText: 'Mia Lindqvist' }).getByRole('cell');
  await expect(mia).toContainText(['Drama', /^0$/, /^0$/]);
  expect(await membersOf(page, drama)).toEqual(['Amara Okafor', 'Mia Lindqvist']);

  await button(page, 'Undo').click();
  await expectNotice(page, 'Undone');
  await expect(mia).toContainText([groupName, /^1$/, /^0$/]);

  await page.goto('/groups?view=table');
  await tick(page, groupName).click();
  await checkScreen(page, 'groups-table');
  await page.keyboard.press('Enter');
  await expect(heading(page, groupName)).toBeVisible();

  await goTo(page, 'People');
  await expect(link(page, 'Leo Fischer'), 'the table is remembered').toBeVisible();
});
