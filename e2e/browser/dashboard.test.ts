import { create, createClass, groupName, homework, inDays, students } from './support/classroom';
import { expect, test } from './support/fixtures';
import { handIn, linksOf } from './support/hand-ins';
import { checkScreen } from './support/screen-check';
import { button, dialog, goTo, link } from './support/teacher-steps';

const [amara] = students;

test('the dashboard leads to what needs attention, and its details sort and search', async ({
  teacherPage: page,
  smtp,
}) => {
  const active = page.getByRole('region', { name: 'Active Homework' });
  const details = dialog(page, 'Active Homework Assignments');
  await expect(active).toContainText('No active assignments');
  await expect(page.getByRole('region', { name: 'Recent Activity' })).toContainText('No recent activity');
  await button(page, 'Details').click();
  await expect(details).toContainText('No active assignments found');
  await page.goBack();
  await expect(details).toBeHidden();

  const { groupId, assignmentId } = await createClass(page);
  const lost = await create(page, '/people', { fullName: 'Zoë Lost', email: 'lost@example.org' });
  smtp.refuse = (address) => (address === 'lost@example.org' ? '550 5.1.1 No such user' : undefined);
  const quick = (title: string) => ({ title, instructions: 'Do it.' });
  const id = await create(page, '/instances', { assignmentId, groupId, dueDate: inDays(7) });
  await create(page, '/instances', {
    quick: quick('Spelling'),
    personId: lost,
    dueDate: inDays(3),
    remindersEnabled: false,
  });
  await create(page, '/instances', {
    quick: quick('Sonnets'),
    groupId,
    dueDate: inDays(20),
    scheduledSendDate: inDays(10),
    reminderFrequencyDays: 1,
  });
  await expect(page.getByRole('group', { name: '1 email not delivered' })).toContainText('Spelling Zoë Lost');
  await handIn(page, (await linksOf(page, id))[amara.fullName], { answer: 'Real.' });

  await test.step('the page follows live', async () => {
    await expect(page.getByRole('group', { name: '1 hand-in to review' })).toContainText(homework.title);
    await expect(page.getByText('Three steps')).toBeHidden();
    await expect(page.getByRole('group', { name: 'Active Assignments' })).toContainText('3');
    await expect(active.getByRole('listitem')).toHaveText([
      /Spelling.*Not delivered.*Due in [23]d/,
      /Sent.*1 of 3/,
    ]);
    await expect(page.getByRole('region', { name: 'Recent Activity' })).toContainText(
      `${amara.fullName} • ${homework.title}`,
    );
    await button(active, 'Scheduled to Send 1').click();
    await expect(active.getByRole('listitem').last()).toContainText('SonnetsScheduled to Send');
    await checkScreen(page, 'dashboard-busy');
  });

  await test.step('the details keep their search and order over a reload', async () => {
    const rows = details.locator('tbody tr');
    const search = details.getByRole('searchbox', { name: 'Search assignments or recipients...' });
    await button(page, 'Details').click();
    await button(details, 'Assignment').click();
    await expect(rows).toHaveText([
      /^Macbeth.*Group.*Every 3 days/,
      /^Sonnets.*--Every day/,
      /^Spelling.*Individual.*Disabled/,
    ]);
    await checkScreen(page, 'dashboard-details');
    await button(details, 'Assignment').click();
    await search.fill(groupName);
    await expect(page).toHaveURL(/search=Year/);
    await page.reload();
    await expect(rows).toHaveText([/^Sonnets/, /^Macbeth/]);
    await expect(details).toContainText('Showing 2 of 3 active assignments');
    await search.fill('ZOE');
    await expect(rows).toHaveText([/^Spelling/]);
    await search.fill('algebra');
    await expect(details).toContainText('No assignments match your search');
    await page.keyboard.press('Escape');
    await expect(page).toHaveURL('/');
  });

  await link(page, 'Fix').click();
  await expect(button(page, 'Fix and Resend')).toBeVisible();
  await goTo(page, 'Activity');
  await page.getByRole('link', { name: 'Homework handed in' }).click();
  await expect(dialog(page, `Hand-in from ${amara.fullName}`)).toContainText('Real.');
});

test('each of the shell’s pages names its failure, and recovers', async ({
  teacherPage: page,
  consoleWatch,
}) => {
  consoleWatch.allow(/status of 429/);
  const queries = /\/api\/v1\/(dashboard|instances|activity|status|preferences|profile)/;
  await page.route(queries, (route) => route.fulfill({ status: 429, json: { detail: 'Too fast' } }));
  const alerts = page.getByRole('alert');

  await page.goto('/?details&sort=nonsense');
  await expect(alerts).toContainText(['Error loading assignments']);
  await page.keyboard.press('Escape');
  await expect(alerts).toContainText([
    'Failed to fetch dashboard statistics',
    'Failed to fetch active assignments: Too fast',
    'Failed to fetch system activities',
  ]);
  await checkScreen(page, 'dashboard-failed');

  await page.goto('/profile');
  await button(page, 'Save Changes').click();
  await expect(alerts).toHaveText('Too fast');
  for (const [path, failure] of Object.entries({
    '/support': 'The status could not be checked',
    '/preferences': 'Your preferences could not be loaded',
    '/activity': 'Failed to fetch system activities',
  })) {
    await page.goto(path);
    await expect(alerts).toContainText(failure);
  }
  await page.unroute(queries);
  await button(page, 'Try Again').click();
  await expect(page.getByText('No recent activity found')).toBeVisible();
});
