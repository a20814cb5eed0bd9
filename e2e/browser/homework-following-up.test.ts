import { create, createClass, groupName, inDays, students } from './support/classroom';
import { expect, test } from './support/fixtures';
import { linksOf } from './support/hand-ins';
import { checkScreen } from './support/screen-check';
import { button, chooseFromMenu, dialog, expectNotice, fill, recipient } from './support/teacher-steps';

const [amara, leo, mia] = students;
const instanceMenu = `Options for the homework for ${groupName}`;

test('an instance is sent early, reminded, fixed, given new links and canceled for one', async ({
  teacherPage: page,
  context,
  smtp,
  teacher,
  mailTo,
}) => {
  const homework = await createClass(page);
  const id = await create(page, '/instances', {
    ...homework,
    scheduledSendDate: inDays(2),
    dueDate: inDays(7),
  });
  const mailsTo = (address: string) =>
    smtp.to(address).filter(({ replyTo }) => replyTo?.[0]?.address === teacher.email);
  const log = page.getByRole('region', { name: 'Communication Log' });
  const choose = (name: string, item: string) => chooseFromMenu(page, `Options for ${name}`, item);
  async function checkDialog(screen: string, submit: string) {
    await expect(button(page.getByRole('dialog'), submit)).toBeVisible();
    await checkScreen(page, screen);
    await page.keyboard.press('Escape');
    await expect(page.getByRole('dialog')).toBeHidden();
  }
  await page.goto(`/homework/assignment/${homework.assignmentId}`);

  await test.step('before it is sent', async () => {
    await button(page, 'Reschedule').click();
    await checkDialog('reschedule', 'Reschedule');
    smtp.refuse = (address) => (address === leo.email ? '550 5.1.1 No such user' : undefined);
    await button(page, 'Send Now').click();
    await expect(dialog(page, 'Send Now')).toBeVisible();
    await checkScreen(page, 'send-now');
    await button(dialog(page, 'Send Now'), 'Send Now').click();
    await expectNotice(page, 'for immediate delivery');
  });

  await test.step('a reminder names whom it leaves out', async () => {
    await expect(recipient(page, leo.fullName)).toContainText('This address was refused');
    await expect(log).toContainText('2 sent');
    await expect(log).toContainText('No such user');
    await expect(recipient(page, mia.fullName)).toContainText('Next reminder');
    await button(page, 'Remind those who have not handed in (2)').click();
    await expect(page.getByRole('dialog')).toContainText(`Left out: ${leo.fullName}.`);
    await checkScreen(page, 'remind-all');
    await button(page, 'Send Reminder').dblclick();
    await expectNotice(page, 'Reminder queued for 2 students');
    await expect(log.getByText('2 sent')).toHaveCount(2);
    expect(mailsTo(amara.email)).toHaveLength(2);
    await button(log, 'Show each message').last().click();
    await checkScreen(page, 'details-followed-up');
  });

  await test.step('the dialogs whose commands the route tests follow', async () => {
    await choose(mia.fullName, 'Extend Due Date');
    await checkDialog('extend', 'Extend');
    await choose(amara.fullName, 'Feedback on Paper Work');
    await checkDialog('paper-feedback', 'Mark Reviewed');
    await chooseFromMenu(page, instanceMenu, 'Resend to All');
    await checkDialog('resend-all', 'Resend');
    await chooseFromMenu(page, instanceMenu, 'Mark All Done');
    await checkDialog('tick-off', 'Mark Done');
    await page.goto(`${page.url()}?action=resend-undelivered&of=${id}`);
    await checkDialog('resend-undelivered', 'Resend');
  });

  await test.step('the address is fixed in place', async () => {
    await button(page, 'Fix and Resend').click();
    await fill(page, { Email: 'leo.f@example.org' });
    await checkScreen(page, 'fix-address');
    await button(page, 'Save and Resend').click();
    await expectNotice(page, `Sending again to ${leo.fullName}`);
    await mailTo('leo.f@example.org');
    await expect(recipient(page, leo.fullName)).toContainText('Sent');
  });

  await test.step('links are copied, also without a clipboard, and replaced', async () => {
    const links = await linksOf(page, id);
    await context.grantPermissions(['clipboard-read', 'clipboard-write']);
    const copied = () => page.evaluate(() => navigator.clipboard.readText());
    await chooseFromMenu(page, instanceMenu, 'Copy All Links');
    await expect(button(page, 'Copy')).toBeVisible();
    await checkScreen(page, 'copy-links');
    await button(page, 'Copy').click();
    await expectNotice(page, '3 links copied');
    expect(await copied()).toContain(`${mia.fullName}: ${links[mia.fullName]}`);

    await page.evaluate(() => void Object.assign(navigator.clipboard, { writeText: undefined }));
    await choose(amara.fullName, 'Copy Link');
    await button(page, 'Copy').click();
    await expectNotice(page, 'Link copied');
    expect(await copied()).toBe(links[amara.fullName]);

    await choose(amara.fullName, 'Replace Links');
    await expect(dialog(page, 'Replace Links')).toBeVisible();
    await checkScreen(page, 'replace-links');
    await button(page, 'Replace Links').click();
    await expectNotice(page, 'have been replaced');
    expect((await linksOf(page, id))[amara.fullName]).not.toBe(links[amara.fullName]);
  });

  await choose(mia.fullName, 'Cancel Homework');
  await page.getByLabel('Tell them by email').check();
  await checkScreen(page, 'cancel-recipient');
  await button(page, 'Cancel Homework').click();
  await expectNotice(page, 'The assignment has been canceled successfully');
  await expect(log).toContainText('Cancellation');
});
