import { create, createClass, groupName, read } from './support/classroom';
import { expect, test } from './support/fixtures';
import { handIn, linksOf, markup } from './support/hand-ins';
import { checkScreen } from './support/screen-check';
import { goTo } from './support/teacher-steps';

test('Insights shows how work comes in and who is slipping', async ({ teacherPage: page, consoleWatch }) => {
  await goTo(page, 'Insights');
  await expect(page.getByText('No work fell due in this period')).toBeVisible();
  await checkScreen(page, 'insights-empty');

  // Three pieces for three people. Amara hands in all, Leo the first two, and Mia none.
  const { groupId, assignmentId } = await createClass(page);
  const otherGroup = await create(page, '/groups', { name: markup });
  for (const piece of [1, 2, 3]) {
    const dueDate = new Date(Date.now() + 2000).toISOString();
    const id = await create(page, '/instances', { assignmentId, groupId, dueDate });
    await expect.poll(async () => Object.keys(await linksOf(page, id))).toHaveLength(3);
    const links = await linksOf(page, id);
    await handIn(page, links['Amara Okafor'], { answer: 'It is real' });
    if (piece < 3) await handIn(page, links['Leo Fischer'], { answer: 'It is not' });
  }
  await expect.poll(async () => (await read(page, '/insights')).total.owed).toBe(9);

  await page.getByLabel('Period').selectOption('Last 4 weeks');
  const completion = page.getByRole('group', { name: 'Completion' });
  const row = (table: string, name: string) =>
    page.getByRole('table', { name: table }).getByRole('row', { name });
  await expect(completion).toContainText('56%5 of 9');
  await expect(row('By group', groupName)).toContainText('56% 5 of 9');
  await expect(row('By person', 'Leo Fischer')).toContainText('67% 2 of 3');
  await expect(row('By person', 'Mia Lindqvist')).toContainText('0% 0 of 3No hand-ins');

  await page.getByText('Show as a table').press('Enter');
  const weeks = page.getByRole('table', { name: 'By week' }).locator('tbody tr');
  await expect(weeks).toHaveCount(4);
  await expect(weeks.first()).toContainText('Nothing due');
  const marks = page.getByRole('img', { name: 'by week' }).locator('circle');
  await expect(marks).toHaveCount(await weeks.filter({ hasNotText: 'Nothing due' }).count());
  await checkScreen(page, 'insights');

  const group = page.getByRole('combobox', { name: 'Group' });
  await group.selectOption({ label: markup });
  await expect(page.getByText('No work fell due in this period')).toBeVisible();
  await expect(page).toHaveURL(`/insights?weeks=4&group=${otherGroup}`);
  await group.selectOption(groupName);
  await page.reload();
  await expect(group).toHaveValue(groupId);
  await expect(page.getByLabel('Period')).toHaveValue('4');

  const slipping = page.getByRole('region', { name: 'Who Is Slipping' }).getByRole('listitem');
  await expect(slipping).toHaveText([/Mia LindqvistThe last 3 pieces of work are missing\.$/]);
  await slipping.getByRole('link').click();
  await expect(page.getByRole('dialog')).toContainText('mia.lindqvist@example.org');

  consoleWatch.allow(/status of 404 .*\/api\/v1\/insights/);
  await page.goto(`/insights?group=${assignmentId}`);
  await expect(page.getByRole('alert')).toContainText('Failed to fetch insights');
  await page.getByRole('button', { name: 'Show Everyone' }).click();
  await expect(completion).toContainText('56%');
});
