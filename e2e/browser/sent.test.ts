import { create, createClass, groupName } from './support/classroom';
import { expect, test } from './support/fixtures';
import { handIn, linksOf, markup } from './support/hand-ins';
import { checkScreen } from './support/screen-check';
import { chooseFromMenu, goTo } from './support/teacher-steps';

test('Sent lists every sending by class, and shows them in the teacher’s calendar', async ({
  teacherPage: page,
}) => {
  const { groupId, assignmentId } = await createClass(page);
  const otherId = await create(page, '/groups', { name: 'Drama' });
  await create(page, '/people', { fullName: 'Noor Haddad', email: 'noor@example.org', groupIds: [otherId] });
  // The browser is half a day behind, and here the clocks go back on Sunday 7 April 2080.
  await page.request.patch('/api/v1/profile', { data: { timeZone: 'Pacific/Auckland' } });
  const id = await create(page, '/instances', {
    assignmentId,
    groupIds: [groupId, otherId],
    dueDate: '2080-04-07',
  });
  const quick = { title: markup, instructions: 'Read it.' };
  for (const time of ['00:10', '09:00', '12:00', '23:00'])
    await create(page, '/instances', {
      quick,
      groupId,
      scheduledSendDate: '2080-04-02',
      dueDate: `2080-04-08T${time}`,
    });
  await expect.poll(async () => Object.keys(await linksOf(page, id))).toHaveLength(4);
  await handIn(page, (await linksOf(page, id))['Amara Okafor'], { answer: 'It is real' });

  await goTo(page, 'Sent');
  const rows = page.getByRole('table', { name: 'Sendings' }).locator('tbody > tr');
  await expect(rows).toHaveText([new RegExp(`${groupName} 1 of 3Drama 0 of 1.*1 of 41 to mark`)]);
  await page.getByRole('radio', { name: 'All' }).click();
  await expect(rows).toHaveCount(5);
  await checkScreen(page, 'sent');

  await page.getByRole('combobox', { name: 'Class' }).selectOption('Drama');
  await expect(rows).toHaveText([/Sun 7 Apr 2080.*0 of 1$/]);
  await chooseFromMenu(
    page,
    'Options for Macbeth, Act 2: the dagger speech for Drama (one of 2 classes)',
    'Extend Due Date',
  );
  await expect(page.getByRole('dialog')).toBeVisible();

  await page.goto('/sent?view=month&date=2080-04-15');
  const day = (name: string) =>
    page.getByRole('list', { name: 'Days' }).getByRole('listitem').filter({ hasText: name });
  await expect(day('Sun 7 Apr')).toContainText('1 of 4');
  await expect(day('Tue 2 Apr')).toContainText('Leaves 09:00');
  await checkScreen(page, 'sent-month');
  await day('Mon 1 Apr').getByRole('link').press('ArrowDown');
  await expect(page.getByRole('link', { name: 'Mon 8 Apr', exact: true })).toBeFocused();
  await day('Mon 8 Apr').getByRole('link', { name: '+1 more' }).click();
  await expect(rows).toHaveCount(4);

  await page.getByRole('radio', { name: 'Week' }).click();
  await page.getByRole('button', { name: 'Previous week' }).click();
  await expect(page.getByRole('heading', { name: '1 – 7 Apr 2080' })).toBeVisible();
  await expect(day('Sun 7 Apr')).toContainText('1 of 4');
  await checkScreen(page, 'sent-week');
  await page.getByRole('button', { name: 'Today' }).click();
  await expect(page.locator('[aria-current=date]')).toContainText('Today');
});
