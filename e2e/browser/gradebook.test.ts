import { readFile } from 'node:fs/promises';
import ExcelJS from 'exceljs';
import { create, createClass, groupName, inDays, read, remove } from './support/classroom';
import { expect, test } from './support/fixtures';
import { handIn, linksOf, markup } from './support/hand-ins';
import { checkScreen, desktop, phone } from './support/screen-check';
import { button, card, chooseFromMenu, dialog, goTo, heading, link } from './support/teacher-steps';

test('a teacher reads a group’s marks, pages through its homework and exports them', async ({
  teacherPage: page,
}) => {
  const { groupId, assignmentId } = await createClass(page);
  await goTo(page, 'Groups');
  await link(card(page, groupName), 'Gradebook').click();
  await expect(page.getByText('No homework yet')).toBeVisible();
  await checkScreen(page, 'gradebook-empty');

  for (let week = 1; week <= 11; week++) {
    const quick = { title: week === 1 ? markup : `Spelling ${week}`, instructions: 'Learn them.' };
    await create(page, '/instances', { groupId, quick, dueDate: inDays(week + 1) });
  }
  const id = await create(page, '/instances', { groupId, assignmentId, dueDate: inDays(20) });
  await handIn(page, (await linksOf(page, id))['Mia Lindqvist'], { answer: 'It is not real.' });
  const mia = page.getByRole('row', { name: /^Mia Lindqvist/ });
  await expect(mia.getByRole('cell').nth(1)).toHaveText('Handed in');
  const { items } = await read(page, '/submissions');
  await create(page, `/instances/${id}/recipients/${items[0].personId}/review`, { score: 8.5 });
  await expect(mia.getByRole('cell').nth(1)).toHaveText('Done8.5');
  await expect(mia.getByRole('cell').first()).toHaveText('1 of 12average 8.5');
  await expect(page.getByRole('columnheader').nth(2)).toContainText(/Macbeth.*(23|11):59/);
  await expect(page.getByRole('columnheader')).toHaveCount(12);
  await checkScreen(page, 'gradebook');

  await page.setViewportSize(phone);
  await mia.getByRole('cell').last().scrollIntoViewIfNeeded();
  await expect(mia.getByRole('cell').first()).not.toBeInViewport();
  await expect(mia.getByRole('rowheader')).toBeInViewport({ ratio: 0.9 });

  await button(page, 'Earlier').click();
  await page.reload();
  await expect(page.getByText('11–12 of 12, latest first')).toBeVisible();
  await expect(page.getByRole('columnheader').last()).toContainText(markup);

  async function exported(choice: string) {
    const download = page.waitForEvent('download');
    await chooseFromMenu(page, 'Export', choice);
    return { name: (await download).suggestedFilename(), path: await (await download).path() };
  }
  const csv = await exported('Grid, as CSV');
  expect(csv.name).toBe(`Gradebook ${groupName}.csv`);
  expect(await readFile(csv.path, 'utf8')).toMatch(
    /^\uFEFFName,[^]*Mia Lindqvist.*Done \(on time\),8.5\r\n$/,
  );
  const workbook = await new ExcelJS.Workbook().xlsx.readFile(
    (await exported('List with times, for Excel')).path,
  );
  expect(workbook.worksheets[0].rowCount).toBe(1 + 3 * 12);

  await button(page, 'Later').click();
  await mia.getByRole('link', { name: /^Done/ }).click();
  await expect(page.getByRole('dialog')).toContainText('It is not real.');

  await create(page, `/instances/${id}/recipients/${items[0].personId}/review`, { score: 987.65 });
  await remove(page, `/groups/${groupId}/members/${items[0].personId}`);
  await page.setViewportSize(desktop);
  await page.goto('/');
  await goTo(page, 'Gradebook');
  await expect(page.getByRole('columnheader').nth(2)).toContainText(groupName);
  await expect(mia.getByRole('cell').nth(1)).toHaveText('Done987.65');
  await checkScreen(page, 'gradebook-everyone');
  await page.getByLabel('Group', { exact: true }).selectOption({ label: groupName });
  await expect(mia.getByRole('rowheader')).toContainText('Has left');

  await page.setViewportSize(phone);
  const lines = await mia.getByText(/average/).evaluate((element) => {
    const range = document.createRange();
    range.selectNodeContents(element);
    return range.getClientRects().length;
  });
  expect(lines).toBe(1);
  await remove(page, `/groups/${groupId}`);
  await expect(page.getByText('This group has been deleted')).toBeVisible();
  await expect(mia.getByRole('cell').nth(1)).toHaveText('Done987.65');
  await checkScreen(page, 'gradebook-deleted-group');
});

test('the gradebook opens from a profile, and says when it fails or its group is gone', async ({
  teacherPage: page,
  consoleWatch,
}) => {
  consoleWatch.allow(/status of 404|ERR_FAILED/);
  const groupId = await create(page, '/groups', { name: groupName });
  await page.goto(`/groups?group=${groupId}`);
  await page.route('**/api/v1/gradebook?*', (route) => route.abort());
  await link(dialog(page, groupName), 'Gradebook').click();
  await expect(heading(page, 'Gradebook')).toBeVisible();
  await expect(page.getByText('The gradebook could not be loaded')).toBeVisible();
  await page.unrouteAll();
  await page.reload();
  await expect(page.getByText('No members yet')).toBeVisible();
  await remove(page, `/groups/${groupId}`);
  await expect(page.getByText('This group has been deleted')).toBeVisible();
  await page.goto(`/groups/${crypto.randomUUID()}/gradebook`);
  await expect(page.getByText('Group not found or already deleted')).toBeVisible();
});
