import { startProduct } from '@chalkpost/testing';
import { create, createClass, homework, inDays, read, students } from './support/classroom';
import { shiftClocks } from './support/clock-shifting';
import { expect, test as base } from './support/fixtures';
import { progressOf } from './support/plan-steps';
import { checkScreen } from './support/screen-check';
import { button, chooseFromMenu, dialog, expectNotice, goTo, link } from './support/teacher-steps';

/** Its clock is moved, so no other file may share it. */
const test = base.extend({
  product: [
    async ({ smtp }, use) => {
      const product = await startProduct({ SMTP_URL: smtp.url });
      await use(product);
      await product.stop();
    },
    { scope: 'worker', timeout: 240_000 },
  ],
});

test('a teacher moves to another zone, sends what downtime held, and unsticks a plan', async ({
  teacherPage: page,
  product,
  mailTo,
}) => {
  const sendDate = inDays(2);
  const { groupId, assignmentId } = await createClass(page);
  const quick = { title: 'Spelling list', instructions: 'Learn the ten words.' };
  await create(page, '/instances', { groupId, quick, scheduledSendDate: sendDate, dueDate: inDays(3) });
  const next = await create(page, '/assignments', { title: 'Macbeth, Act 3', instructions: 'Read it.' });
  const steps = [
    { assignmentId, dueAfterDays: 1 },
    { assignmentId: next, waitsForHandIn: true },
  ];
  const planId = await create(page, '/plans', { name: 'Macbeth', steps });
  await create(page, `/plans/${planId}/assign`, { groupId, startDate: sendDate });

  await chooseFromMenu(page, 'Account menu', 'Profile Settings');
  await expect(page.getByRole('option', { name: /Kyiv|Kiev|Calcutta/ })).toHaveText(['Europe/Kyiv']);
  await page.getByLabel('Time Zone').selectOption({ label: 'Asia/Kolkata' });
  await button(page, 'Save Changes').click();
  await expect(
    page.getByText('1 piece of scheduled homework and 1 plan or repeat still go by'),
  ).toBeInViewport();
  await checkScreen(page, 'zone-offer');
  await button(page, 'Move to My Zone').dblclick();
  await expectNotice(page, 'Scheduled homework moved to Asia/Kolkata');
  expect((await read(page, '/instances')).items[0].scheduledSendDate).toBe(`${sendDate}T03:30:00.000Z`);

  await goTo(page, 'Dashboard');
  await shiftClocks(page, product, 5 * 86_400_000);
  const waiting = page.getByRole('group', { name: 'waiting for you' });
  await expect(waiting.getByRole('listitem')).toHaveCount(2);
  await checkScreen(page, 'dashboard-held');
  await link(waiting, 'Decide').click();
  await expect(button(page, 'Do Not Send')).toBeVisible();
  await checkScreen(page, 'details-held');
  await button(page, 'Set Due Date and Send').click();
  await button(page, 'Send Homework').click();
  expect((await mailTo(students[0].email)).subject).toContain(quick.title);

  await goTo(page, 'Dashboard');
  await expect(waiting.getByRole('listitem')).toHaveCount(1);
  await link(waiting, 'Decide').click();
  await button(page, 'Set Due Date and Send').click();
  await button(page, 'Send Homework').click();
  await expect(progressOf(page, students[0].fullName).last()).toHaveText('Waiting');

  const zoe = { fullName: 'Zoe Adams', email: 'zoe.adams@example.org' };
  await create(page, '/people', { ...zoe, groupIds: [groupId] });
  await expect(progressOf(page, zoe.fullName).last()).toHaveText('Stuck');
  await checkScreen(page, 'run-stuck');
  await chooseFromMenu(page, `Options for step 2 of ${zoe.fullName}`, 'Send Step');
  await button(dialog(page, 'Send Step'), 'Send Step').click();
  expect((await mailTo(zoe.email)).subject).toContain('Macbeth, Act 3');

  await link(page, `1. ${homework.title}`).click();
  await page.getByRole('button', { name: /^Options for the homework for/ }).click();
  await page.getByRole('menuitem', { name: 'Cancel Homework' }).click();
  await expect(dialog(page, 'Cancel Homework')).toContainText('will be stuck there');
  await button(dialog(page, 'Cancel Homework'), 'Cancel Homework').click();
  await link(page, 'Send or Skip It').click();
  await button(page, 'Skip Step').click();
  await button(dialog(page, 'Skip Step'), 'Skip Step').click();
  await expect(progressOf(page, students[0].fullName).last()).toHaveText('Skipped');
});
