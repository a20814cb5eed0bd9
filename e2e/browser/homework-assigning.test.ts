import { createClass, groupName, homework, inDays, read, students } from './support/classroom';
import { expect, test } from './support/fixtures';
import { checkScreen } from './support/screen-check';
import { button, card, chooseFromMenu, dialog, expectNotice, fill, goTo } from './support/teacher-steps';

const [amara] = students;

test('quick homework goes to one person and stays off the list, and a delete warns of what is scheduled', async ({
  teacherPage: page,
  mailTo,
}) => {
  await createClass(page);
  await goTo(page, 'People');
  await button(card(page, amara.fullName), 'Assign Homework').click();
  await expect(dialog(page, 'Assign Homework')).toContainText(amara.fullName);
  await checkScreen(page, 'assign-quick-or-existing');
  await page.getByRole('button', { name: 'Send Quick Homework' }).click();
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

  await chooseFromMenu(page, 'Account menu', 'Profile Settings');
  await page.getByLabel('Time Zone').selectOption('Asia/Tokyo');
  await button(page, 'Save Changes').click();
  await expectNotice(page, 'Your profile has been saved successfully.');
  await goTo(page, 'Groups');
  await button(card(page, groupName), 'Assign Homework').click();
  await page.getByRole('button', { name: 'Assign Existing Homework' }).click();
  await page.getByRole('radio', { name: homework.title }).check();
  await page.getByRole('radio', { name: 'Schedule' }).check();
  await fill(page, { 'Send Date': inDays(20), 'Send Time': '16:30' });
  await expect(page.getByRole('dialog')).toContainText('Tokyo');
  await checkScreen(page, 'assign-scheduled');
  await button(page, 'Schedule Homework').click();
  await expectNotice(page, `Assignment scheduled for ${groupName} (3 students)`);
  const { items } = await read(page, '/instances?scheduled=true');
  expect(items).toMatchObject([{ scheduledSendDate: `${inDays(20)}T07:30:00.000Z` }]);

  await goTo(page, 'Homework');
  await button(page, `Delete ${homework.title}`).click();
  await expect(dialog(page, 'Delete Homework')).toContainText(
    'It is scheduled to be sent 1 time. That will be canceled.',
  );
  await checkScreen(page, 'delete-homework');
  await button(page, 'Delete').click();
  await expect(page.getByText('No homework yet')).toBeVisible();
  await checkScreen(page, 'homework-empty');
});
