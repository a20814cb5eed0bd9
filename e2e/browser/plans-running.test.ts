import { create, createClass, groupName, homework, students } from './support/classroom';
import { expect, test } from './support/fixtures';
import { handIn } from './support/hand-ins';
import { chooseGroups, openPlans, progressOf, rowsOf } from './support/plan-steps';
import { checkScreen, desktop, phone } from './support/screen-check';
import { button, card, dialog, expectNotice, fill, goTo, link } from './support/teacher-steps';

const [amara, leo] = students;

test('a plan is assigned and followed in its grid, which keeps the names in view on a phone', async ({
  teacherPage: page,
  mailTo,
}) => {
  const { assignmentId } = await createClass(page);
  const next = await create(page, '/assignments', { title: 'Act 3', instructions: 'Read it.' });
  const steps = [{ assignmentId }, { assignmentId: next, waitsForHandIn: true }, { assignmentId: next }];
  await create(page, '/plans', { name: 'Macbeth', description: 'One act a week.', steps });
  await openPlans(page);
  await button(card(page, 'Macbeth'), 'Assign').click();
  const assigning = await chooseGroups(page, 'Assign Plan', [groupName]);
  const today = new Date().toLocaleDateString('sv', { timeZone: 'Europe/London' });
  await fill(assigning, { 'Start Date': today, 'Start Time': '00:00' });
  await expect(assigning).toContainText('Steps scheduled for earlier today are sent at once.');
  await checkScreen(page, 'assign-plan');
  await button(assigning, 'Assign Plan').click();
  await expectNotice(page, `Plan assigned to ${groupName} (3 students)`);

  await handIn(page, (await mailTo(amara.email)).link, { answer: 'It is real to him.' });
  await expect(progressOf(page, amara.fullName)).toHaveText(['Handed in', 'Sent', 'Not yet sent']);
  await expect(progressOf(page, leo.fullName)).toHaveText(['Sent', 'Waiting', 'Not yet sent']);
  await checkScreen(page, 'run');
  await button(page, 'Shift for a Holiday').click();
  await expect(button(page, 'Shift Plan')).toBeEnabled();
  await checkScreen(page, 'shift-plan');
  await button(page, 'Cancel').click();
  await page.setViewportSize(phone);
  await progressOf(page, leo.fullName).last().scrollIntoViewIfNeeded();
  await expect(page.getByRole('rowheader', { name: leo.fullName })).toBeInViewport({ ratio: 0.9 });
  await page.setViewportSize(desktop);

  await openPlans(page);
  await expect(card(page, 'Macbeth')).toContainText(/Active.*3 assignments.*1 group/);
  await expect(rowsOf(page, 'Running Plans and Repeats')).toHaveText([/Macbeth.*Running.*2 of 3 sent/]);
  await checkScreen(page, 'plans');
});

test('a weekly repeat shows its dates, is found without beta, and skips a week', async ({
  teacherPage: page,
}) => {
  await createClass(page);
  await goTo(page, 'Homework');
  await button(card(page, homework.title), 'Assign').click();
  const assigning = await chooseGroups(page, 'Assign Homework', [groupName]);
  await assigning.getByRole('radio', { name: 'Weekly' }).check();
  await assigning.getByRole('group', { name: 'Days' }).getByRole('checkbox', { checked: true }).click();
  for (const day of ['Monday', 'Thursday']) await assigning.getByLabel(day).check();
  await fill(assigning, { 'Start Date': '2099-03-02', 'Start Time': '16:00' });
  await fill(assigning, { 'End Date': '2099-03-23', 'Days to Do It': '2' });
  await assigning.getByLabel('Mon 9 Mar · Thu 12 Mar').uncheck();
  await expect(assigning).toContainText('It is sent 5 times.');
  await checkScreen(page, 'assign-weekly');
  await button(assigning, 'Preview Email').click();
  await expect(dialog(page, 'Email Preview')).toContainText(homework.title);
  await button(dialog(page, 'Email Preview'), 'Close').click();
  await button(assigning, 'Schedule Homework').click();
  await expectNotice(page, `Weekly repeat set for ${groupName} (3 students): 5 send dates`);

  await link(page, 'Plans & Repeats').click();
  await expect(page.getByRole('main').getByRole('listitem')).toContainText(['Every Monday, Thursday']);
  await checkScreen(page, 'runs');
  await goTo(page, 'Dashboard');
  await page.getByRole('link', { name: 'Weekly repeat set' }).click();
  await button(page, 'Skip a Week').click();
  await page.getByLabel('Week', { exact: true }).selectOption('Week of Mon 16 Mar 2099');
  await checkScreen(page, 'skip-week');
  await button(page, 'Skip Week').click();
  await expect(rowsOf(page, 'Steps')).toHaveText([
    /Scheduled.*Mon 2 Mar 2099 · Due Wed 4 Mar/,
    /Scheduled.*Thu 5 Mar/,
    /Skipped.*Mon 16 Mar.*You skipped its week/,
    /Skipped.*Thu 19 Mar.*You skipped its week/,
    /Scheduled.*Mon 23 Mar/,
  ]);
});
