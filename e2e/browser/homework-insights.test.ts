import { create, createClass, groupName, read } from './support/classroom';
import { expect, test } from './support/fixtures';
import { handIn, linksOf, markup } from './support/hand-ins';
import { checkScreen } from './support/screen-check';
import { goTo } from './support/teacher-steps';

test('Insights shows how work comes in and who is slipping', async ({ teacherPage: page }) => {
  // Three pieces for three people. Amara hands in all, Leo the first two, and Mia none.
  const { groupId, assignmentId } = await createClass(page);
  await create(page, '/groups', { name: markup });
  for (const piece of [1, 2, 3]) {
    const dueDate = new Date(Date.now() + 2000).toISOString();
    const id = await create(page, '/instances', { assignmentId, groupId, dueDate });
    await expect.poll(async () => Object.keys(await linksOf(page, id))).toHaveLength(3);
    const links = await linksOf(page, id);
    await handIn(page, links['Amara Okafor'], { answer: 'It is real' });
    if (piece < 3) await handIn(page, links['Leo Fischer'], { answer: 'It is not' });
  }
  await expect.poll(async () => (await read(page, '/insights')).total.owed).toBe(9);

  await goTo(page, 'Insights');
  const completion = page.getByRole('group', { name: 'Completion' });
  await expect(completion).toContainText('56%5 of 9');
  await page.getByRole('combobox', { name: 'Period' }).selectOption('Last school year');
  await expect(page.getByText('No work fell due in this period')).toBeVisible();
  await page.getByRole('combobox', { name: 'Period' }).selectOption('All time');
  await expect(completion).toContainText('56%5 of 9');
  await page.getByText('Show as a table').press('Enter');
  await expect(page.getByRole('table', { name: 'By week' })).toBeVisible();
  await checkScreen(page, 'insights');

  const group = page.getByRole('combobox', { name: 'Group' });
  await group.selectOption({ label: markup });
  await expect(page.getByText('No work fell due in this period')).toBeVisible();
  await checkScreen(page, 'insights-empty');
  await group.selectOption(groupName);

  const slipping = page.getByRole('region', { name: 'Who Is Slipping' }).getByRole('listitem');
  await expect(slipping).toHaveText([/Mia LindqvistThe last 3 pieces of work are missing\.$/]);
  await slipping.getByRole('link').click();
  await expect(page.getByRole('main')).toContainText('mia.lindqvist@example.org');
});
