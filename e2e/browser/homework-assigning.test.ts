import { create, createClass, groupName, homework, inDays, read, students } from './support/classroom';
import { expect, test } from './support/fixtures';
import { checkScreen } from './support/screen-check';
import {
  button,
  card,
  chooseFromMenu,
  dialog,
  expectNotice,
  fill,
  goTo,
  link,
  recipient,
} from './support/teacher-steps';

const [amara, leo] = students;

test('quick homework goes to one person, stays off the list, and is canceled', async ({
  teacherPage: page,
  mailTo,
}) => {
  await createClass(page);
  await goTo(page, 'People');
  await button(card(page, amara.fullName), 'Assign Homework').click();
  await expect(dialog(page, 'Assign Homework')).toContainText(amara.fullName);
  await checkScreen(page, 'assign-quick-or-existing');
  await page.getByRole('button', { name: 'Send Quick Homework' }).click();
  await expect(button(page, 'Send Homework')).toBeDisabled();
  await fill(page, { 'Homework Title': 'Spelling list', Instructions: 'Learn the ten words.' });
  await checkScreen(page, 'assign-quick');
  await button(page, 'Send Homework').dblclick();
  await expectNotice(page, `Assignment queued for ${amara.fullName} for immediate delivery`);
  expect((await mailTo(amara.email)).text).toContain('Learn the ten words.');

  await expect(page).toHaveURL('/people');
  await page.goBack();
  await expect(page).toHaveURL('/');
  await goTo(page, 'Homework');
  await expect(page.getByRole('article')).toHaveText([new RegExp(homework.title)]);

  await goTo(page, 'Dashboard');
  await link(page, 'Spelling list').click();
  await chooseFromMenu(page, `Options for the sending to ${amara.fullName}`, 'Cancel Assignment');
  await expect(dialog(page, 'Cancel Assignment')).toBeVisible();
  await checkScreen(page, 'cancel-sending');
  await button(dialog(page, 'Cancel Assignment'), 'Cancel Assignment').click();
  await expectNotice(page, 'The assignment has been canceled successfully');
  await expect(recipient(page, amara.fullName)).toContainText('Canceled');
});

test("a sending is scheduled in the teacher's zone, and a delete warns of it", async ({
  teacherPage: page,
}) => {
  const { assignmentId } = await createClass(page);
  await chooseFromMenu(page, 'Account menu', 'Profile Settings');
  await page.getByLabel('Time Zone').selectOption('Asia/Tokyo');
  await button(page, 'Save Changes').click();
  await expectNotice(page, 'Your profile has been saved successfully.');

  await goTo(page, 'Groups');
  await button(card(page, groupName), 'Assign Homework').click();
  await page.getByRole('button', { name: 'Assign Existing Homework' }).click();
  await page.getByRole('radio', { name: homework.title }).check();
  await page.getByRole('radio', { name: 'Schedule' }).check();
  await expect(page.getByRole('alert')).toHaveText('Please select a send date');
  await fill(page, { 'Send Date': inDays(20), 'Send Time': '16:30' });
  await expect(page.getByLabel('Due Date')).toHaveValue(inDays(27));
  await fill(page, { 'Due Date': inDays(25) });
  await fill(page, { 'Send Date': inDays(26) });
  await expect(page.getByRole('alert')).toHaveText('It cannot be due before it is sent');
  await fill(page, { 'Send Date': inDays(20) });
  await page.getByLabel('Reminders').selectOption('Disabled');
  await checkScreen(page, 'assign-scheduled');
  await button(page, 'Schedule Homework').click();
  await expectNotice(page, `Assignment scheduled for ${groupName} (3 students)`);

  const { items } = await read(page, '/instances');
  expect(items).toMatchObject([
    { scheduledSendDate: `${inDays(20)}T07:30:00.000Z`, remindersEnabled: false },
  ]);
  await page.goto(`/homework/assignment/${assignmentId}`);
  await expect(page.getByText('Scheduled to Send')).toBeVisible();
  await expect(page.getByText(/^Leaves .* 4:30\sPM$/)).toBeVisible();

  await goTo(page, 'Homework');
  await button(page, `Delete ${homework.title}`).click();
  await expect(dialog(page, 'Delete Homework')).toBeVisible();
  await page.reload();
  await expect(dialog(page, 'Delete Homework')).toContainText('1 scheduled sending will be canceled.');
  await checkScreen(page, 'delete-homework');
  await button(page, 'Delete').click();
  await expectNotice(page, 'Assignment deleted successfully');
  await expect(page.getByText('No homework yet')).toBeVisible();
  await expect(page).toHaveURL('/homework');
  await checkScreen(page, 'homework-empty');
});

test('quick homework for tomorrow leaves at 09:00 unless changed, and the dialog says when mail can have no link', async ({
  teacherPage: page,
}) => {
  await createClass(page);
  // A real installation says this only with a mail server on another machine.
  await page.route('/installation.json', (route) =>
    route.fulfill({ json: { mail: 'smtp', studentLinks: false } }),
  );
  await page.goto('/groups');
  await button(card(page, groupName), 'Assign Homework').click();
  await page.getByRole('button', { name: 'Send Quick Homework' }).click();
  await expect(page.getByText('the email will have no link to hand in')).toBeVisible();
  await fill(page, { 'Homework Title': 'Spelling list', Instructions: 'Learn the ten words.' });
  await page.getByRole('radio', { name: 'Tomorrow' }).check();
  await expect(page.getByLabel('Send Time')).toHaveValue('09:00');
  await fill(page, { 'Send Time': '07:45' });
  await button(page, 'Schedule Homework').click();
  await expectNotice(page, `Assignment scheduled for ${groupName} (3 students)`);

  await goTo(page, 'Dashboard');
  await button(page, 'Scheduled to Send 1').click();
  await link(page, 'Spelling list').click();
  await expect(page.getByText(/^Leaves .* 7:45\sAM$/)).toBeVisible();
});

test('nothing can be sent to a group without members', async ({ teacherPage: page }) => {
  await create(page, '/groups', { name: 'Chess' });
  await goTo(page, 'Groups');
  await button(page, 'Assign Homework').click();
  await page.getByRole('button', { name: 'Send Quick Homework' }).click();
  await fill(page, { 'Homework Title': 'Openings', Instructions: 'Learn one.' });
  await expect(page.getByText('The group "Chess" has no members.')).toBeVisible();
  await expect(button(page, 'Send Homework')).toBeDisabled();
});

test('refused mail shows its reason, and is resent', async ({ teacherPage: page, smtp, mailTo }) => {
  const sending = await createClass(page);
  for (let number = 1; number <= 8; number++) {
    const person = { fullName: `Zoe ${number}`, email: `zoe${number}@example.org` };
    await create(page, '/people', { ...person, groupIds: [sending.groupId] });
  }
  smtp.refuse = (address) => (address === leo.email ? '550 5.1.1 No such user' : undefined);
  await create(page, '/instances', { ...sending, dueDate: inDays(7) });
  await page.goto(`/homework/assignment/${sending.assignmentId}`);
  const row = recipient(page, leo.fullName);
  await expect(row).toContainText('Not delivered');
  await expect(row).toContainText('No such user');

  const onlyUnreached = page.getByLabel('Show only those it has not reached');
  await onlyUnreached.check();
  await expect(recipient(page, amara.fullName)).toBeHidden();
  await expect(page).toHaveURL(/unreached=/);
  await page.reload();
  await expect(onlyUnreached).toBeChecked();
  await expect(recipient(page, '')).toHaveText([new RegExp(leo.fullName)]);
  await page.goBack();
  await expect(recipient(page, '')).toHaveCount(11);
  await checkScreen(page, 'not-delivered');

  smtp.refuse = undefined;
  await chooseFromMenu(page, `Options for ${leo.fullName}`, 'Resend');
  expect((await mailTo(leo.email)).subject).toContain(homework.title);
  await expect(row).toContainText('Sent');
});

test.describe('in a British browser', () => {
  test.use({ locale: 'en-GB' });

  test('the notice of a scheduled sending puts the day first, as the page does', async ({
    teacherPage: page,
  }) => {
    const { assignmentId, groupId } = await createClass(page);
    await create(page, '/instances', {
      assignmentId,
      groupId,
      scheduledSendDate: inDays(2),
      dueDate: inDays(9),
    });
    await page.goto(`/homework/assignment/${assignmentId}`);

    await button(page, 'Reschedule').click();
    await fill(page, { 'Send Date': '2099-03-02', 'Send Time': '16:30' });
    await expect(page.getByLabel('Due Date')).toHaveValue('2099-03-09');
    await button(dialog(page, 'Reschedule'), 'Reschedule').click();

    await expect(page.getByText('Leaves 2 Mar 2099')).toBeVisible();
    await expectNotice(page, 'for 2 Mar 2099 at 16:30');
  });
});
