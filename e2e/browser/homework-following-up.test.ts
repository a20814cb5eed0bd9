import { create, createClass, groupName, inDays, read, students } from './support/classroom';
import { expect, test } from './support/fixtures';
import { linksOf } from './support/hand-ins';
import { checkScreen } from './support/screen-check';
import { button, card, chooseFromMenu, dialog, expectNotice, fill, recipient } from './support/teacher-steps';

const [amara, leo, mia] = students;
const sendingMenu = `Options for the sending to ${groupName}`;

test('a sending is moved, sent, mended, reminded, extended, ticked off and canceled', async ({
  teacherPage: page,
  context,
  smtp,
  teacher,
  mailTo,
}) => {
  const sending = await createClass(page);
  const id = await create(page, '/instances', {
    ...sending,
    scheduledSendDate: inDays(2),
    dueDate: inDays(7),
  });
  const mailsTo = (address: string) =>
    smtp.to(address).filter(({ replyTo }) => replyTo?.[0]?.address === teacher.email);
  const log = page.getByRole('region', { name: 'Communication Log' });
  const choose = (name: string, item: string) => chooseFromMenu(page, `Options for ${name}`, item);
  await page.goto(`/homework/assignment/${sending.assignmentId}`);

  await test.step('before it leaves', async () => {
    await button(page, 'Reschedule').click();
    await fill(page, { 'Send Date': inDays(3), 'Send Time': '14:15' });
    await checkScreen(page, 'reschedule');
    await button(dialog(page, 'Reschedule'), 'Reschedule').click();
    await expectNotice(page, `Assignment scheduled for ${groupName}`);
    await expect(page.getByText(/^Leaves .* 2:15\sPM$/)).toBeVisible();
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
    await button(page, 'Remind those who have not handed in').click();
    await expect(page.getByRole('dialog')).toContainText(`Left out: ${leo.fullName}.`);
    await checkScreen(page, 'remind-all');
    await button(page, 'Send Reminder').dblclick();
    await expectNotice(page, 'Reminder queued for 2 students');
    await expect(log.getByText('2 sent')).toHaveCount(2);
    expect(mailsTo(amara.email)).toHaveLength(2);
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

  await test.step('a dialog outlives a reload', async () => {
    await choose(mia.fullName, 'Extend Due Date');
    await expect(page.getByLabel('Due Date', { exact: true })).toHaveValue(inDays(8));
    await page.reload();
    await button(page, '+3 days').click();
    await checkScreen(page, 'extend');
    await button(page, 'Extend').click();
    await expectNotice(page, `Extended for ${mia.fullName}`);
    await expect(recipient(page, mia.fullName)).toContainText(/Due .* 11:59\sPM/);
    await chooseFromMenu(page, sendingMenu, 'Extend Due Date');
    await button(page, 'Extend').click();
    await expectNotice(page, `Extended for ${groupName}`);
    await expect(log).toContainText('New due date');
  });

  await test.step('links are copied, also without a clipboard, and replaced', async () => {
    const links = await linksOf(page, id);
    await context.grantPermissions(['clipboard-read', 'clipboard-write']);
    const copied = () => page.evaluate(() => navigator.clipboard.readText());
    await chooseFromMenu(page, sendingMenu, 'Copy All Links');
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

  await test.step('everyone is mailed again', async () => {
    const before = mailsTo(mia.email).length;
    await chooseFromMenu(page, sendingMenu, 'Resend to All');
    await expect(dialog(page, 'Resend to All')).toContainText(mia.fullName);
    await checkScreen(page, 'resend-all');
    await button(page, 'Resend').click();
    await expectNotice(page, 'Sending again to 3 students');
    await expect.poll(() => mailsTo(mia.email).length).toBeGreaterThan(before);
  });

  await test.step('paper work', async () => {
    await choose(amara.fullName, 'Feedback on Paper Work');
    await fill(page, { Feedback: 'Neat and complete.', Score: '7,5' });
    await checkScreen(page, 'paper-feedback');
    await button(page, 'Send Feedback').click();
    await expectNotice(page, `Feedback saved for ${amara.fullName}`);
    await expect(recipient(page, amara.fullName)).toContainText('Score 7.5');
    await chooseFromMenu(page, sendingMenu, 'Tick Off All');
    await expect(button(page, 'Tick Off')).toBeVisible();
    await checkScreen(page, 'tick-off');
    await button(page, 'Tick Off').click();
    await expectNotice(page, 'Marked as done for 2 students');
    await choose(mia.fullName, 'Reopen');
    await expectNotice(page, `Reopened for ${mia.fullName}`);
    await expect(page.getByText('2 of 3')).toBeVisible();
  });

  await choose(mia.fullName, 'Cancel Assignment');
  await page.getByLabel('Tell them by email').check();
  await checkScreen(page, 'cancel-recipient');
  await button(page, 'Cancel Assignment').click();
  await expectNotice(page, 'The assignment has been canceled successfully');
  await expect(log).toContainText('Cancellation');
  await button(log, 'Show each message').last().click();
  await expect(log.getByRole('listitem').last()).toContainText(mia.email);
  await checkScreen(page, 'details-followed-up');
});

test('nobody who has unsubscribed is said to be reminded, and links are not offered where none opens', async ({
  teacherPage: page,
  mailTo,
}) => {
  const { assignmentId, groupId } = await createClass(page);
  const id = await create(page, '/instances', { assignmentId, groupId, dueDate: inDays(7) });
  await expect
    .poll(async () => (await read(page, `/instances/${id}/recipients`)).items)
    .toMatchObject(students.map(() => ({ delivery: 'sent' })));
  const { headers } = await mailTo(amara.email);
  const address = /<(http[^>]+)>/.exec(headers.find(({ key }) => key === 'list-unsubscribe')?.value ?? '');
  const form = { 'List-Unsubscribe': 'One-Click' };
  await expect(await page.request.post(address?.[1] ?? '', { form })).toBeOK();
  await page.route('/installation.json', (route) =>
    route.fulfill({ json: { mail: 'smtp', studentLinks: false } }),
  );

  await page.goto(`/homework/assignment/${assignmentId}`);
  await expect(recipient(page, amara.fullName)).toContainText('Unsubscribed');
  await button(page, 'Remind those who have not handed in').click();
  await expect(page.getByRole('dialog')).toContainText(`Left out: ${amara.fullName}.`);
  await expect(page.getByText(/^A reminder goes to/)).not.toContainText(amara.fullName);
  await page.goBack();
  await button(page, `Options for ${amara.fullName}`).click();
  await expect(page.getByRole('menuitem')).toHaveText([
    'Extend Due Date',
    'Mark Done',
    'Feedback on Paper Work',
    'Cancel Assignment',
  ]);
  await page.goto('/people');
  await expect(card(page, amara.fullName)).toContainText('Unsubscribed');
});
