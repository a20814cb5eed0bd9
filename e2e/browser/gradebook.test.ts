import { readFile } from 'node:fs/promises';
import { create, createClass, groupName, inDays, read } from './support/classroom';
import { expect, test } from './support/fixtures';
import { handIn, linksOf, markup } from './support/hand-ins';
import { checkScreen, phone } from './support/screen-check';
import { chooseFromMenu, goTo } from './support/teacher-steps';

test('a teacher reads the marks on a phone too, exports them and opens a hand-in', async ({
  teacherPage: page,
}) => {
  const { groupId, assignmentId } = await createClass(page);
  for (const title of [markup, 'Spelling 1', 'Spelling 2', 'Spelling 3'])
    await create(page, '/instances', {
      groupId,
      quick: { title, instructions: 'Learn them.' },
      dueDate: inDays(2),
    });
  const id = await create(page, '/instances', { groupId, assignmentId, dueDate: inDays(20) });
  await goTo(page, 'Gradebook');
  await handIn(page, (await linksOf(page, id))['Mia Lindqvist'], { answer: 'It is not real.' });
  const mia = page.getByRole('row', { name: /^Mia Lindqvist/ });
  await expect(mia.getByRole('cell').nth(1)).toHaveText('Handed in');
  const { items } = await read(page, '/submissions');
  await create(page, `/instances/${id}/recipients/${items[0].personId}/review`, { score: 987.65 });
  await expect(mia.getByRole('cell').nth(1)).toHaveText('Done987.65');
  await expect(page.getByRole('columnheader').nth(2)).toContainText(
    new RegExp(`Macbeth.*${groupName}.*(23|11):59`),
  );
  await checkScreen(page, 'gradebook');

  await page.getByLabel('Group', { exact: true }).selectOption({ label: groupName });
  await expect(page.getByRole('rowheader').last()).toHaveText('Group');
  await page.setViewportSize(phone);
  const lines = await page.getByText(/average/).evaluate((element) => {
    const range = document.createRange();
    range.selectNodeContents(element);
    return range.getClientRects().length;
  });
  expect(lines).toBe(1);
  await mia.getByRole('cell').last().scrollIntoViewIfNeeded();
  await expect(mia.getByRole('cell').first()).not.toBeInViewport();
  await expect(mia.getByRole('rowheader')).toBeInViewport({ ratio: 0.9 });

  const [csv] = await Promise.all([
    page.waitForEvent('download'),
    chooseFromMenu(page, 'Export', 'Grid, as CSV'),
  ]);
  expect(csv.suggestedFilename()).toBe(`Gradebook ${groupName}.csv`);
  expect(await readFile(await csv.path(), 'utf8')).toMatch(
    /^\uFEFFName,[^]*Mia Lindqvist.*Done \(on time\),987.65\r\n$/,
  );

  await mia.getByRole('link', { name: /^Done/ }).click();
  await expect(page.getByRole('dialog')).toContainText('It is not real.');
});
