import { create, createClass, homework, inDays, students } from './support/classroom';
import { expect, test } from './support/fixtures';
import { handIn, linksOf } from './support/hand-ins';
import { checkScreen } from './support/screen-check';
import { button, dialog, goTo, link } from './support/teacher-steps';

const [amara] = students;

test('the dashboard follows live what needs attention, and leads to it', async ({
  teacherPage: page,
  smtp,
  consoleWatch,
}) => {
  const active = page.getByRole('region', { name: 'Active Homework' });
  const details = dialog(page, 'Active Homework Assignments');
  await expect(active).toContainText('No active assignments');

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

  await button(page, 'Details').click();
  await button(details, 'Assignment').click();
  await expect(details.locator('tbody tr')).toHaveText([
    /^Macbeth.*Group.*Every 3 days/,
    /^Sonnets.*--Every day/,
    /^Spelling.*Individual.*Disabled/,
  ]);
  await checkScreen(page, 'dashboard-details');
  await page.keyboard.press('Escape');

  await link(page, 'Fix').click();
  await expect(button(page, 'Fix and Resend')).toBeVisible();
  await goTo(page, 'Activity');
  await page.getByRole('link', { name: 'Homework handed in' }).click();
  await expect(dialog(page, `Hand-in from ${amara.fullName}`)).toContainText('Real.');

  consoleWatch.allow(/status of 429/);
  const queries = /\/api\/v1\/(dashboard|instances|activity)/;
  await page.route(queries, (route) => route.fulfill({ status: 429, json: { detail: 'Too fast' } }));
  await page.goto('/');
  await expect(page.getByRole('alert')).toHaveCount(3);
  await checkScreen(page, 'dashboard-failed');
});
