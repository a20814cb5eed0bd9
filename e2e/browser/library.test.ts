import { create, createClass, groupName, homework, inDays } from './support/classroom';
import { expect, test } from './support/fixtures';
import { checkScreen } from './support/screen-check';
import { button, card, expectNotice, link } from './support/teacher-steps';

test('the library is tagged and sorted, and takes in quick homework', async ({ teacherPage: page }) => {
  const { groupId, assignmentId } = await createClass(page);
  await create(page, '/assignments', {
    title: 'Two sonnets',
    instructions: 'Compare them.',
    tags: ['Poetry', 'Year 9'],
  });
  const terms = { groupId, dueDate: inDays(7) };
  await create(page, '/instances', { assignmentId, ...terms });
  await create(page, '/instances', {
    quick: { title: 'Spelling', instructions: 'Learn ten words.' },
    ...terms,
  });

  await page.goto('/homework');
  await expect(card(page, homework.title)).toContainText(`Last sent to ${groupName}`);
  await checkScreen(page, 'library-cards');
  await page.goto('/homework?view=table&sort=lastSent');
  await expect(page.getByRole('rowheader')).toHaveText([homework.title, 'Two sonnets']);
  await checkScreen(page, 'library-table');
  const options = button(page, 'Options for Two sonnets');
  await options.press('Enter');
  await expect(page.getByRole('menuitem', { name: 'Edit', exact: true })).toBeFocused();
  await page.keyboard.press('ArrowDown');
  await expect(page.getByRole('menuitem', { name: 'Duplicate' })).toBeFocused();
  await checkScreen(page, 'library-menu');
  await page.keyboard.press('Escape');
  await expect(options).toBeFocused();
  await page.getByRole('checkbox', { name: 'Select all' }).check();
  await button(page, 'Edit Tags').click();
  await page.getByLabel('Add Tags').fill('Term 1,');
  await checkScreen(page, 'library-tags');
  await button(page, 'Save Tags').click();
  await expect(page.getByRole('cell', { name: 'Term 1' })).toHaveCount(2);

  await page.getByLabel('Show', { exact: true }).selectOption('Quick homework');
  await expect(link(page, 'Send Again: Spelling')).toHaveAttribute('href', /^\/homework\/send\?again=/);
  await checkScreen(page, 'library-quick');
  await button(page, 'Save to Library').click();
  await expectNotice(page, 'Saved to the library');

  await page.getByLabel('Show', { exact: true }).selectOption('Library');
  await options.click();
  await page.getByRole('menuitem', { name: 'Duplicate' }).click();
  await expect(page.getByLabel('Homework Title')).toHaveValue('Two sonnets (copy)');
  await expect(page.getByLabel('Tags', { exact: true })).toHaveValue('Poetry, Year 9, Term 1');
  await checkScreen(page, 'library-copy');
});

test('a plan shows who is in which week', async ({ teacherPage: page }) => {
  const { groupId, assignmentId } = await createClass(page);
  const steps = [0, 7, 14].map((daysAfterStart) => ({ assignmentId, daysAfterStart }));
  const planId = await create(page, '/plans', { name: 'Macbeth', description: 'One act a week.', steps });
  const runId = await create(page, `/plans/${planId}/assign`, {
    groupId,
    startDate: inDays(0),
    sendTime: '00:00',
  });

  await page.goto('/homework?tab=plans');
  await link(page, 'View Weeks').click();
  const firstWeek = page.getByRole('listitem').filter({ hasText: 'Week 1' });
  await expect(firstWeek.getByRole('link', { name: groupName })).toHaveAttribute(
    'href',
    `/homework/runs/${runId}`,
  );
  await expect(link(page, 'Start')).toHaveAttribute('href', `/homework/send?plan=${planId}`);
  await checkScreen(page, 'plan-weeks');
});
