import { create, createClass, groupName, homework, read, remove, students } from './support/classroom';
import { expect, test } from './support/fixtures';
import { chooseGroups, openPlans, rowsOf, waitForHandIn } from './support/plan-steps';
import { checkScreen } from './support/screen-check';
import { button, card, dialog, expectNotice, fill, goTo, heading, link } from './support/teacher-steps';

const name = 'Macbeth in five weeks';

test('a plan outlives the homework form and a reload, and is saved, edited and deleted', async ({
  teacherPage: page,
}) => {
  await createClass(page);
  await goTo(page, 'Homework');
  await expect(page.getByRole('tab')).toHaveCount(0);
  await openPlans(page);
  await expect(page.getByText('No plans yet')).toBeVisible();
  await link(page, 'Create Homework Plan').first().click();
  await button(page, 'Save as Draft').click();
  await expect(page.getByRole('alert')).toHaveText('Plan name is required');
  await expect(button(page, 'Assign Plan')).toBeDisabled();
  await fill(page, { 'Plan Name': name, Description: 'One act a week.' });

  await button(page, 'Add Existing Homework').click();
  await page.getByRole('checkbox', { name: homework.title }).check();
  await button(page, 'Add to Plan').click();
  await link(page, 'Add Assignment').click();
  await expect(page).toHaveURL('/homework/create-assignment?from=create-plan');
  await expect(page.getByLabel('When to Send').locator(':checked')).toHaveText('Week 2');
  await fill(page, { 'Homework Title': 'Act 3', Instructions: 'Read it.' });
  await page.getByLabel('When to Send').selectOption('Custom days');
  await fill(page, { 'Days After Start': '' });
  await expect(page.getByLabel('Days After Start')).toHaveValue('0');
  await fill(page, { 'Days After Start': '400' });
  await expect(page.getByRole('alert')).toHaveText('This cannot exceed 366 days');
  await expect(button(page, 'Create Homework')).toBeDisabled();
  await fill(page, { 'Days After Start': '10', 'Days to Do It': '3' });
  await checkScreen(page, 'plan-scheduling');
  await page.reload();
  await button(page, 'Create Homework').click();
  await expectNotice(page, 'Homework created successfully!');

  await link(page, 'Add Assignment').click();
  await link(page, 'Cancel').click();
  await expect(page).toHaveURL('/homework/create-plan');
  await page.reload();
  await expect(page.getByLabel('Plan Name')).toHaveValue(name);
  const items = rowsOf(page, 'Assignments in This Plan');
  await expect(items).toContainText([
    'Week 1, on the start date',
    '10 days after the start · 3 days to do it',
  ]);
  await button(page, 'Move Act 3 up').click();
  await expect(items).toHaveText([/Act 3.*Week 1/, /dagger.*10 days after/]);
  await expect(button(page, 'Move Act 3 down')).toBeFocused();
  await checkScreen(page, 'create-plan');
  await button(page, 'Save as Draft').click();
  await expectNotice(page, 'Plan saved');
  await expect(card(page, name)).toContainText(/Draft.*One act a week.*2 assignments.*0 groups/);

  await link(card(page, name), 'Edit').click();
  await button(page, `Edit ${homework.title}`).click();
  await fill(page, { 'Homework Title': 'The dagger' });
  await page.getByLabel(waitForHandIn).check();
  await button(page, 'Save Changes').click();
  await expect(heading(page, 'Edit Homework Plan')).toBeVisible();
  await button(page, 'Save as Draft').click();
  await expectNotice(page, 'Plan saved');
  expect((await read(page, '/plans')).items).toMatchObject([
    {
      name,
      steps: [
        { title: 'Act 3', daysAfterStart: 0, dueAfterDays: 3 },
        { title: 'The dagger', waitsForHandIn: true, dueAfterDays: 7 },
      ],
    },
  ]);

  await link(card(page, name), 'Edit').click();
  await button(page, 'Delete Act 3 from the plan').click();
  await expect(items).toHaveText([/1\. The dagger.*on the start date/]);
  await link(page, 'Cancel').click();
  await link(card(page, name), 'Edit').click();
  await expect(items).toHaveCount(2);
  await link(page, 'Cancel').click();
  await link(page, 'Create Homework Plan').click();
  await expect(page.getByLabel('Plan Name')).toBeEmpty();
  await link(page, 'Cancel').click();
  await button(page, `Delete ${name}`).click();
  await button(dialog(page, 'Delete Plan'), 'Delete').click();
  await expect(page.getByText('No plans yet')).toBeVisible();
});

test('a plan names its homework that has been deleted', async ({ teacherPage: page, consoleWatch }) => {
  const { assignmentId } = await createClass(page);
  await create(page, '/plans', { name, steps: [{ assignmentId }] });
  await remove(page, `/assignments/${assignmentId}`);
  await openPlans(page);
  await button(card(page, name), 'Assign').click();
  const assigning = await chooseGroups(page, 'Assign Plan', [groupName]);
  await expect(assigning).toContainText(`(${students.length} students)`);
  await expect(assigning).toContainText(`"${homework.title}" has been deleted.`);
  await expect(button(assigning, 'Assign Plan')).toBeDisabled();
  await button(assigning, 'Cancel').click();

  consoleWatch.allow(/status of 404 .*\/plans\//);
  await link(card(page, name), 'Edit').click();
  await expect(rowsOf(page, 'Assignments in This Plan')).toContainText(['Deleted']);
  await button(page, 'Save as Draft').click();
  await expectNotice(page, 'Plan saved');

  await create(page, '/assignments', { title: 'Act 3', instructions: 'Read it.' });
  await link(card(page, name), 'Edit').click();
  await button(page, 'Add Existing Homework').click();
  await page.getByRole('checkbox', { name: 'Act 3' }).check();
  await button(page, 'Add to Plan').click();
  await button(page, 'Save as Draft').click();
  await expect(page.getByRole('main').getByRole('alert')).toHaveText('Homework for step 1 not found');
});
