import type { Page } from '@playwright/test';
import { groupName, homework, students } from './support/classroom';
import { expect, test } from './support/fixtures';
import { checkScreen } from './support/screen-check';
import {
  button,
  card,
  dialog,
  expectNotice,
  fill,
  goTo,
  heading,
  link,
  recipient,
  signIn,
  signUp,
} from './support/teacher-steps';

const [amara, leo] = students;
const answer =
  'I think the dagger is real to him at first: "Come, let me clutch thee."\n\n' +
  'By the end he knows better, and calls it "a dagger of the mind". <b>Not bold</b> & still text.';

test('homework goes out by mail, an answer comes back, and it survives a crash', async ({
  page,
  browser,
  product,
  smtp,
  teacher,
  mailTo,
  consoleWatch,
}) => {
  await signUp(page, teacher);
  await page.goto((await smtp.waitFor(teacher.email)).link);
  await signIn(page, teacher);
  await expect(heading(page, 'Three steps to your first homework')).toBeVisible();
  await checkScreen(page, 'dashboard-new');

  await addClass(page);
  await writeHomework(page);
  await assignToClass(page);
  await link(card(page, homework.title), 'View Details').click();
  await expect(page.getByText('0 of 3')).toBeVisible();

  const mails = await Promise.all(students.map(({ email }) => mailTo(email)));
  expect(new Set(mails.map((mail) => mail.link)).size).toBe(3);
  for (const mail of mails) {
    expect(mail.recipients).toHaveLength(1);
    expect(mail.text).toContain('Read Act 2, Scene 1 again.');
    expect(mail.html).toContain(mail.link);
  }

  const withoutAccount = await browser.newContext();
  consoleWatch.watch(withoutAccount);
  await handIn(await withoutAccount.newPage(), (await mailTo(amara.email)).link);
  await withoutAccount.close();

  await expect(page.getByText('1 of 3')).toBeVisible();
  await checkScreen(page, 'assignment-details');
  await expectOneHandIn(page);
  await checkScreen(page, 'answer');

  consoleWatch.allow(/net::ERR_(CONNECTION_|INCOMPLETE_CHUNKED).*\/api\/v1\//);
  await product.kill('SIGKILL');
  await product.restart();
  await page.reload();
  await expect(dialog(page, `Hand-in from ${amara.fullName}`)).toContainText(answer);
  await page.keyboard.press('Escape');
  await expectOneHandIn(page);
  await page.keyboard.press('Escape');

  await goTo(page, 'Dashboard');
  await expect(page.getByRole('region', { name: 'Active Homework' })).toContainText('1 of 3');
  await checkScreen(page, 'dashboard');
});

async function addClass(page: Page) {
  await goTo(page, 'Groups');
  await button(page, 'Create Group').click();
  await fill(page, { 'Group Name': groupName, Description: 'Tuesdays and Thursdays, room 14' });
  await button(dialog(page, 'Create New Group'), 'Create Group').click();
  await expectNotice(page, 'Group created successfully');

  await goTo(page, 'People');
  for (const { fullName, email } of students) {
    await button(page, 'Add Person').click();
    const adding = dialog(page, 'Add Person');
    await fill(adding, { 'Full Name': fullName, Email: email });
    await button(adding, groupName).click();
    await button(adding, 'Add Person').click();
    await expectNotice(page, 'Member added successfully and added to 1 group');
    await expect(card(page, fullName)).toBeVisible();
  }
  await checkScreen(page, 'people');
  await goTo(page, 'Groups');
  await expect(card(page, groupName)).toContainText('3 members');
  await checkScreen(page, 'groups');
}

async function writeHomework(page: Page) {
  await goTo(page, 'Homework');
  await link(page, 'Create Homework').first().click();
  await fill(page, { 'Homework Title': homework.title, Instructions: homework.instructions });
  await checkScreen(page, 'create-homework');
  await button(page, 'Create Homework').click();
  await expectNotice(page, 'Homework created successfully!');
  await expect(card(page, homework.title)).toBeVisible();
  await checkScreen(page, 'homework');
}

async function assignToClass(page: Page) {
  await button(card(page, homework.title), 'Assign').click();
  const assigning = dialog(page, 'Assign Homework');
  await assigning.getByRole('button', { name: 'Group' }).click();
  await assigning.getByRole('checkbox', { name: groupName }).check();
  await checkScreen(page, 'assign-target');
  await button(assigning, 'Continue').click();
  await checkScreen(page, 'assign-configure');
  await button(assigning, 'Send Homework').click();
  await expectNotice(page, `Assignment queued for ${groupName} (3 students) for immediate delivery`);
}

async function handIn(page: Page, address: string) {
  await page.goto(address);
  await expect(heading(page, homework.title)).toBeVisible();
  await fill(page, { 'Your answer': answer });
  await checkScreen(page, 'student');
  await button(page, 'Hand in').click();
  await expect(page.getByRole('status')).toContainText('Handed in');
}

async function expectOneHandIn(page: Page) {
  await expect(page.getByText('1 of 3')).toBeVisible();
  await expect(recipient(page, leo.fullName)).toContainText('Sent');
  await button(recipient(page, amara.fullName), 'View Hand-in').click();
  await expect(dialog(page, `Hand-in from ${amara.fullName}`)).toContainText(answer);
}
